"""One program's way of playing a scene, and how it is timed."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
# Mesa accepts the drawing and drops it. With its thread, it would also keep every buffer for good.
NO_DRAWING = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}


@dataclass(frozen=True)
class Usage:
    cpu_seconds: float
    seconds: float
    peak_mib: float
    output: str


def run(command: list[str], draws: bool = False) -> Usage:
    """CPU time is user and system, over all threads."""
    start = time.monotonic()
    env = {**os.environ, "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null",
           **({} if draws else NO_DRAWING)}
    with subprocess.Popen(command, cwd=FOLDER, env=env, stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True) as process:
        output = process.stdout.read() if process.stdout else ""
        _, status, used = os.wait4(process.pid, 0)
    if status != 0 and command[0] != "godot3":  # Its script ends by killing it.
        raise SystemExit(f"this failed: {' '.join(command)}")
    return Usage(used.ru_utime + used.ru_stime, time.monotonic() - start, used.ru_maxrss / 1024,
                 output)


@dataclass(frozen=True)
class Contender:
    """The difference between a short run and a long one leaves out start-up."""

    line: tuple[str, ...]
    frames: tuple[int, int]
    draws: bool = False

    def play(self, frames: int) -> Usage:
        return run([*self.line, "--ticks", str(frames)], self.draws)

    def frame_ms(self) -> float:
        few, many = (float(usage.output) if self.line[0] == "node" else usage.cpu_seconds
                     for usage in map(self.play, self.frames))
        return 1000 * (many - few) / (self.frames[1] - self.frames[0])

    def picture(self, frames: int, path: Path) -> bytes:
        """In blocks of 50 px, so that chance and the rounding of edges do not count."""
        path.unlink(missing_ok=True)
        run([*self.line, "--ticks", str(frames), "--screenshot", str(path)], True)
        return subprocess.check_output(["convert", path, "-scale", "16x12!", "-depth", "8", "rgb:"])
