"""Runs each scene in Tumble and its peers by turns, and prints a table.

Usage: compare.py BIN SITE [PART...]; $ROUNDS is how many rounds (5).
"""

import json
import os
import statistics
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from contender import FOLDER, Contender, run

BIN, SITE = (Path(word).resolve() for word in sys.argv[1:3])
ROUNDS = int(os.environ.get("ROUNDS", 5))
SCRATCH = tempfile.TemporaryDirectory()
Measure = Callable[[], float]


def scene(name: str, count: int, frames: tuple[int, int], *flags: str,
          program: tuple[str, ...] = (f"{BIN}/bench-scenes",), draws: bool = False) -> Contender:
    return Contender((*program, name, str(count), *flags), frames, draws)


def love(name: str, count: int, frames: tuple[int, int], draws: bool = False) -> Contender:
    return scene(name, count, frames, program=("love", "love"), draws=draws)


def bare(name: str, count: int, frames: tuple[int, int]) -> Contender:
    return scene(name, count, frames, program=(f"{BIN}/bench-bare",))


def lua(path: str, frames: tuple[int, int], draws: bool = False) -> Contender:
    return Contender((f"{BIN}/tumble", "run", path), frames, draws)


def figure(value: float) -> str:
    return f"{value:.3g}" if value < 999 else f"{float(f'{value:.3g}'):,.0f}"


def summary(values: list[float]) -> str:
    return f"{figure(statistics.median(values))} ({figure(min(values))} to {figure(max(values))})"


def race(title: str, ours: Measure, peers: dict[str, Measure], unit: str = "ms") -> None:
    rounds = [[measure() for measure in (ours, *peers.values())] for _ in range(ROUNDS)]
    for column, name in enumerate(peers, 1):
        own, theirs = ([each[n] for each in rounds] for n in (0, column))
        ratios = [b / a for a, b in zip(own, theirs)]
        print(f"| {title} | {figure(statistics.median(own))} {unit} | {name}, "
              f"{figure(statistics.median(theirs))} {unit} | {summary(ratios)} |", flush=True)


def race_frames(title: str, ours: Contender, peers: dict[str, Contender]) -> None:
    race(title, ours.frame_ms, {name: peer.frame_ms for name, peer in peers.items()})


def require_alike(frames: int, ours: Contender, *peers: Contender) -> None:
    own, *others = (each.picture(frames, Path(SCRATCH.name, f"{n}.png"))
                    for n, each in enumerate((ours, *peers)))
    for peer, theirs in zip(peers, others):
        unlike = sum(abs(a - b) for a, b in zip(own, theirs)) / max(1, sum(own))
        if unlike > 0.2 or sum(own) == 0:
            sys.exit(f"{' '.join(peer.line)} draws another picture: {unlike:.0%} differs")


def sprites() -> None:
    ours, peer = scene("sprites", 100000, (20, 620)), love("sprites", 100000, (10, 110))
    each = lua("each.lua", (5, 55))
    interpreted = Contender(("env", "NO_JIT=1", *peer.line), (5, 55))
    godot = Contender(("godot3", "--path", "godot", "--audio-driver", "Dummy", "-s", "sprites.gd"),
                      (2, 22))
    require_alike(5, ours, peer, each, godot)
    race_frames("100,000 moving sprites, from C++", ours,
                {"LÖVE": peer, "a bare loop": bare("sprites", 100000, (20, 1220))})
    race_frames("`swarm.lua`, moved by the engine", lua("../examples/lua/swarm.lua", (20, 620)),
                {"LÖVE": peer})
    race_frames("Each moved by Lua", each,
                {"Godot": godot, "LÖVE": peer, "LÖVE with no JIT": interpreted})


def rasterised() -> None:
    peer = {"LÖVE": love("sprites", 100000, (2, 22), True)}
    for title, ours in (("from C++", scene("sprites", 100000, (2, 22), draws=True)),
                        ("`swarm.lua`", lua("../examples/lua/swarm.lua", (2, 22), True)),
                        ("each moved by Lua", lua("each.lua", (2, 22), True))):
        race_frames(f"Rasterised: {title}", ours, peer)
    large, theirs = scene("large_sprites", 5000, (2, 42), draws=True), love(
        "large_sprites", 5000, (2, 42), True)
    require_alike(5, large, theirs)
    race_frames("Rasterised: 5,000 of 32 px", large, {"LÖVE": theirs})


def garbage() -> None:
    def measure(ticks: int, *flags: str) -> list[float]:
        line = [f"{BIN}/bench-garbage", "--headless", "--ticks", str(ticks), *flags]
        return [float(word) for word in run(line).output.split()]

    for title, flags in (("10,500 poses read and set", ()), ("and 2,000 sums", ("--sums",))):
        tables = (measure(110, *flags)[0] - measure(10, *flags)[0]) / 100
        print(f"| Tables a tick: {title} | {figure(tables)} | | |")
    race("The collector's longest pause in 10 s of that", lambda: measure(600, "--sums")[1],
         {"the goal": lambda: 1})


def idle() -> None:
    for title, name in (("at rest", "resting"), ("off screen, as the camera moves", "away"),
                        ("off screen, and moving", "moving_away")):
        race_frames(f"100,000 {title}", scene(name, 100000, (20, 3020)),
                    {"moving": scene("sprites", 100000, (20, 620))})


def circles() -> None:
    frames = (60, 460)
    require_alike(60, scene("circles", 2000, frames), love("circles", 2000, frames))
    race_frames("2,000 colliding circles", scene("circles", 2000, frames),
                {"LÖVE": love("circles", 2000, frames)})


def particles() -> None:
    ours, peer = scene("particles", 100000, (60, 660)), love("particles", 100000, (60, 260))
    require_alike(30, ours, peer)
    race_frames("100,000 particles", ours, {"LÖVE": peer})


def ropes() -> None:
    ours, peer = scene("ropes", 200, (10, 610)), love("ropes", 200, (10, 210))
    require_alike(5, ours, peer)
    race_frames("200 ropes of 30 links", ours, {"LÖVE": peer})


def tile_map(side: int) -> Contender:
    path = Path(SCRATCH.name, f"{side}.tmx")
    cells = ",".join(str(1 + n * 7 % 4) for n in range(side * side))
    path.write_text(f"""<map orientation="orthogonal" width="{side}" height="{side}"
        tilewidth="32" tileheight="32"><tileset firstgid="1" tilewidth="2" tileheight="2"
        tilerendersize="grid"><image source="{FOLDER}/sprites/sprite.png" width="4" height="4"/>
        </tileset><layer name="ground" width="{side}" height="{side}">
        <data encoding="csv">{cells}</data></layer></map>""")
    return scene(str(path), 0, (100, 9100))


def maps() -> None:
    race_frames("A 1,000 × 1,000 map, scrolling", tile_map(1000), {"100 × 100": tile_map(100)})


def start() -> None:
    ours, peer = scene("sprites", 1, (1, 1), draws=True), love("sprites", 1, (1, 1), True)
    race("Start, one frame and exit", lambda: 1000 * ours.play(1).seconds,
         {"LÖVE": lambda: 1000 * peer.play(1).seconds})
    race("Its peak memory", lambda: ours.play(1).peak_mib, {"LÖVE": lambda: peer.play(1).peak_mib},
         "MiB")


def replays() -> None:
    for game in ("rope", "chick"):
        command = [f"{BIN}/tumble-arcade", "verify", "--json",
                   *map(str, sorted(FOLDER.parent.glob(f"games/{game}/levels/*.json")))]
        ticks = sum(int(level["ticks"]) for level in json.loads(run(command).output)["levels"])
        race(f"The {game} game's proofs", lambda: 1000 * run(command).cpu_seconds,
             {"real time": lambda: 1000 * ticks / 60})


def wasm() -> None:
    for name, count, frames in (("sprites", 100000, (200, 1200)), ("circles", 2000, (200, 700))):
        flags = ("--headless", "--hz", "60")
        race_frames(f"The {name} in wasm, with no GL",
                    scene(name, count, frames, *flags, program=("node", "page.js", str(SITE))),
                    {"native": scene(name, count, frames, *flags)})


def browser() -> None:
    def page(site: Path) -> Contender:
        return scene("circles", 2000, (60, 360), program=("node", "page.js", str(site)))

    peers = {"Phaser with Matter": page(SITE.with_name("bench-phaser")),
             "PixiJS with Rapier": page(SITE.with_name("bench-pixi"))}
    require_alike(60, page(SITE), *peers.values())
    race_frames("A browser's frame of 2,000 bodies", page(SITE), peers)


def growth() -> None:
    for name, count, frames in (("sprites", 100000, (5, 105)), ("circles", 2000, (60, 110)),
                                ("particles", 100000, (60, 160)), ("ropes", 200, (5, 105)),
                                ("churn", 10000, (2, 42))):
        small, large = scene(name, count, frames), scene(name, 10 * count, frames)
        race_frames(f"{name}: {count:,}", small, {"ten times as many": large})
        race(f"{name}: peak memory", lambda: small.play(frames[0]).peak_mib,
             {"ten times as many": lambda: large.play(frames[0]).peak_mib}, "MiB")


PARTS = {part.__name__: part for part in (sprites, garbage, rasterised, idle, circles, particles,
                                          maps, ropes, start, replays, wasm, browser, growth)}
if unknown := set(sys.argv[3:]) - set(PARTS):
    sys.exit(f"There is no part {min(unknown)}. The choice is: {', '.join(PARTS)}, or rope")
print("| Scene | Tumble | Beside | That / Tumble |\n|---|---|---|---|")
for chosen in sys.argv[3:] or PARTS:
    PARTS[chosen]()
