"""The physics benchmark's scenes, each with the measure of its error. Lengths are in pixels."""

import math
from collections import defaultdict
from collections.abc import Callable
from dataclasses import astuple, dataclass, field

Pose = tuple[float, float, float]
EARTH = -980


@dataclass
class Body:
    is_dynamic: int
    x: float
    y: float
    width: float
    height: float = 0  # A body with no height is a circle.
    density: float = 1
    group: int = 0


@dataclass
class Scene:
    # From where the bodies ended, in pixels.
    error: Callable[["Scene", list[Pose]], float]
    gravity: float
    ticks: int
    may_sleep: bool = False
    bodies: list[Body] = field(default_factory=list)
    hinges: list[tuple[int, int, float, float]] = field(default_factory=list)

    def text(self) -> str:
        """As scene.hpp reads it."""
        head = (self.gravity, self.ticks, int(self.may_sleep), len(self.bodies), len(self.hinges))
        lines = [head, *map(astuple, self.bodies), *self.hinges]
        return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def farthest_move(scene: Scene, poses: list[Pose]) -> float:
    return max(math.dist((body.x, body.y), pose[:2]) for body, pose in zip(scene.bodies, poses))


def deepest_overlap(scene: Scene, poses: list[Pose]) -> float:
    """Between the scene's circles, which are all of one size."""
    size = scene.bodies[-1].width
    cells: dict[tuple[int, int], list[tuple[float, float]]] = defaultdict(list)
    nearest = size
    for body, (x, y, _) in zip(scene.bodies, poses):
        if body.height:
            continue
        column, row = int(x // size), int(y // size)
        near = [at for i in (-1, 0, 1) for j in (-1, 0, 1) for at in cells[column + i, row + j]]
        nearest = min([nearest] + [math.dist(at, (x, y)) for at in near])
        cells[column, row].append((x, y))
    return size - nearest


def widest_hinge(scene: Scene, poses: list[Pose]) -> float:
    def half(index: int, x: float, y: float) -> tuple[float, float]:
        body, (at_x, at_y, angle) = scene.bodies[index], poses[index]
        arm = complex(x - body.x, y - body.y) * complex(math.cos(angle), math.sin(angle))
        return at_x + arm.real, at_y + arm.imag

    return max(math.dist(half(a, x, y), half(b, x, y)) for a, b, x, y in scene.hinges)


def pyramids(count: int, rows: int, gravity: float, ticks: int, may_sleep: bool = False) -> Scene:
    scene = Scene(farthest_move, gravity, ticks, may_sleep)
    pitch = (rows + 2) * 32
    scene.bodies.append(Body(0, 0, -50, (count + 1) * pitch, 100))
    for middle in ((i - (count - 1) / 2) * pitch for i in range(count)):
        scene.bodies += [Body(1, middle + (i - (rows - row - 1) / 2) * 32, row * 32 + 16, 32, 32)
                         for row in range(rows) for i in range(rows - row)]
    return scene


def tower(count: int, ticks: int) -> Scene:
    crates = [Body(1, 0.5 * math.sin(13 * i), i * 32 + 16, 32, 32) for i in range(count)]
    return Scene(farthest_move, EARTH, ticks, bodies=[Body(0, 0, -50, 8000, 100), *crates])


def circles(columns: int, rows: int, ticks: int, drop: float = 1) -> Scene:
    """They start in rows that are `drop` of their diameters apart, and fall into a bin."""
    width, height = columns * 17.0, rows * 16 * drop + 200
    walls = [Body(0, width / 2, -50, width + 200, 100),
             Body(0, -50, height / 2, 100, height), Body(0, width + 52, height / 2, 100, height)]
    balls = [Body(1, 9 + i * 17 + 0.5 * math.sin(7 * i + 3 * row), 9 + row * 16 * drop, 16)
             for row in range(rows) for i in range(columns)]
    return Scene(deepest_overlap, EARTH / 3, ticks, bodies=walls + balls)


def net(side: int, ticks: int) -> Scene:
    """It hangs from the middle of its top row."""
    scene = Scene(widest_hinge, EARTH / 3, ticks)
    for i in range(side):
        for row in range(side):
            held = row == 0 and abs(i - side // 2) <= 3
            index, x, y = len(scene.bodies), i * 32, row * -32
            scene.bodies.append(Body(int(not held), x, y, 25, group=-1))
            for other, at in ((index - 1, (x, y + 16)), (index - side, (x - 16, y))):
                is_neighbour = row > 0 if other == index - 1 else i > 0
                if is_neighbour and (not held or scene.bodies[other].is_dynamic):
                    scene.hinges.append((other, index, *at))
    return scene


def chains(count: int, links: int, load: float, ticks: int) -> Scene:
    """Each swings down from level, with a last link that is `load` times as heavy as the others."""
    scene = Scene(widest_hinge, EARTH, ticks)
    for left in range(0, count * links * 60, links * 60):
        scene.bodies.append(Body(0, left, 0, 4, group=-1))
        for i in range(links):
            scene.hinges.append((len(scene.bodies) - 1, len(scene.bodies), left + i * 24, 0))
            density = load if i == links - 1 else 1
            scene.bodies.append(Body(1, left + i * 24 + 12, 0, 24, 6, density, -1))
    return scene


SCENES: dict[str, Callable[[], Scene]] = {
    "A pyramid of 100 rows": lambda: pyramids(1, 100, EARTH / 3, 300),
    "A pyramid of 40 rows that may sleep": lambda: pyramids(1, 40, EARTH, 600, may_sleep=True),
    "100 pyramids of 10 rows": lambda: pyramids(100, 10, EARTH, 200),
    "2,000 circles": lambda: circles(80, 25, 600),
    "10,000 circles": lambda: circles(200, 50, 300),
    "2,000 circles, poured": lambda: circles(40, 50, 400, drop=3),
    "A net of 60 × 60 hinged bodies": lambda: net(60, 400),
    "50 chains of 20 links": lambda: chains(50, 20, 1, 300),
    "A chain with a load of 100 links": lambda: chains(1, 20, 100, 600),
    "A tower of 30": lambda: tower(30, 1200),
    "Ten bodies": lambda: pyramids(1, 4, EARTH, 20000),
}
