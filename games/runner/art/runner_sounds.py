"""The runner's effects and music. Usage: runner_sounds.py FOLDER"""

import sys
from pathlib import Path

from band import A_MINOR, C, F, G, song
from synth import BELL, METAL, SINE, STRING, WOOD, mix, noise, tone, tune, write_all

# The melody goes at a gallop.
MELODY = [
    [67, 72, 72, 0, 76, 72, 76, 79], [81, 0, 77, 0, 72, 77, 81, 0],
    [79, 76, 72, 76, 79, 0, 84, 0], [83, 81, 79, 0, 74, 0, 67, 0],
    [69, 72, 76, 0, 81, 76, 72, 76], [77, 0, 81, 0, 84, 81, 77, 0],
    [79, 83, 86, 83, 79, 0, 74, 77], [76, 0, 72, 0, 72, 0, 0, 0],
]
CHORDS = [C, F, C, G, A_MINOR, F, G, C]

SOUNDS = {
    "bump": (0.5, lambda: mix([(0, 1, tone(45, 0.14, WOOD, -4)), (0, 0.4, noise(0.05, 0.2))])),
    "coin": (0.3, lambda: tune([88, 93], 0.04, 0.16, BELL)),
    "dive": (0.1, lambda: tone(81, 0.25, SINE, -9)),
    "jump": (0.35, lambda: tone(62, 0.16, STRING, 12)),
    "land": (0.3, lambda: mix([(0, 1, tone(48, 0.07, WOOD)), (0, 0.5, noise(0.05, 0.15))])),
    "lost": (0.45, lambda: tone(79, 0.7, STRING, -26)),
    "music": (0.6, lambda: song(MELODY, CHORDS, 156)),
    "power": (0.45, lambda: tune([72, 79, 84, 88], 0.05, 0.3, BELL)),
    "smash": (0.5, lambda: mix([(0, 1, noise(0.2, 0.5)), (0, 0.5, tone(64, 0.2, METAL))])),
    "spring": (0.5, lambda: tone(50, 0.35, STRING, 24)),
    "step": (0.09, lambda: noise(0.035, 0.2)),
}

if __name__ == "__main__":
    write_all(SOUNDS, Path(sys.argv[1]))
