"""Runs the sprite scene in Tumble and LÖVE by turns, and prints CPU time. Usage: compare.py BIN"""

import os
import resource
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

ROUNDS = 5
# The difference between a long run and a short one leaves out start-up.
FEW_FRAMES, MANY_FRAMES = 30, 230
SCENE = Path(__file__).parent / "sprites"
# Mesa accepts the drawing and drops it. Its stand-in buffers come from malloc, which is told to
# keep them: otherwise page faults that no real driver has would be a third of either engine's time.
NO_DRAWING = {"GALLIUM_NOOP": "1", "MALLOC_MMAP_THRESHOLD_": str(32 << 20),
              "MALLOC_TRIM_THRESHOLD_": str(1 << 30)}


def cpu_seconds(command: list[str]) -> float:
    """User and system time, over all threads."""
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    display = [] if "DISPLAY" in os.environ else ["xvfb-run", "--auto-servernum"]
    subprocess.run(display + command, cwd=SCENE, check=True, stdout=subprocess.DEVNULL,
                   env={**os.environ, **NO_DRAWING})
    return used() - before


def frame_ms(command: list[str]) -> float:
    many, few = (cpu_seconds([*command, str(frames)]) for frames in (MANY_FRAMES, FEW_FRAMES))
    return 1000 * (many - few) / (MANY_FRAMES - FEW_FRAMES)


def summary(values: list[float], digits: int) -> str:
    low, middle, high = min(values), statistics.median(values), max(values)
    return f"{middle:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def main(programs: Path) -> None:
    if not shutil.which("love"):
        sys.exit("Install LÖVE 11, the peer in this benchmark.")
    ours: list[float] = []
    theirs: list[float] = []
    for number in range(ROUNDS):
        print(f"round {number + 1} of {ROUNDS}", file=sys.stderr)
        ours.append(frame_ms([str(programs.resolve() / "bench-sprites"), "--ticks"]))
        theirs.append(frame_ms(["love", "."]))
    ratios = [a / b for a, b in zip(ours, theirs)]
    print(f"CPU time per frame with GALLIUM_NOOP=1: the median and range of {ROUNDS} rounds\n")
    print("| Scene | Tumble, ms | LÖVE, ms | Tumble / LÖVE |\n|---|---|---|---|")
    print(f"| 100,000 sprites | {summary(ours, 2)} | {summary(theirs, 2)} | {summary(ratios, 3)} |")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
