"""Runs each physics scene in each contender by turns, and prints a table of speed and error.

Usage: table.py NAME=COMMAND...; the first is the one that the others are measured against.
$ROUNDS is how many rounds (5).
"""

import os
import shlex
import statistics
import subprocess
import sys

from scenes import SCENES, Scene

ROUNDS = int(os.environ.get("ROUNDS", 5))


def play(command: str, scene: Scene) -> tuple[float, float]:
    """Gives the milliseconds of a step, and the error in pixels."""
    time, *lines = subprocess.run(shlex.split(command), input=scene.text(), text=True, check=True,
                                  stdout=subprocess.PIPE).stdout.splitlines()
    poses = [(float(x), float(y), float(angle)) for x, y, angle in map(str.split, lines)]
    return float(time), scene.error(scene, poses)


def figure(value: float) -> str:
    return f"{value:.2g}" if value < 9.95 else f"{value:,.0f}"


def main() -> None:
    commands = dict(word.split("=", 1) for word in sys.argv[1:])
    print(f"| Scene | {' | '.join(commands)} |\n|---|{'---|' * len(commands)}")
    for title, build in SCENES.items():
        scene = build()
        rounds = [[play(command, scene) for command in commands.values()] for _ in range(ROUNDS)]
        cells = []
        for column, results in enumerate(zip(*rounds)):
            time = statistics.median(result[0] for result in results)
            ratio = statistics.median(each[column][0] / each[0][0] for each in rounds)
            speed = f"{figure(ratio)}×" if column else f"{figure(time)} ms"
            cells.append(f"{speed}, {figure(round(results[0][1], 3))} px")
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


main()
