"""Breakout's effects and music. Usage: breakout_sounds.py FOLDER"""

import sys
from pathlib import Path

from band import A_MINOR, C, E_MINOR, F, G, song
from synth import BELL, METAL, SINE, STRING, WOOD, mix, noise, tone, tune, write_all

# The melody is in C major pentatonic, like the notes that bricks play as they break.
MELODY = [
    [76, 0, 79, 0, 76, 74, 72, 0], [69, 0, 72, 74, 76, 0, 0, 0],
    [72, 0, 69, 0, 72, 74, 76, 72], [74, 0, 0, 67, 69, 0, 74, 0],
    [76, 0, 79, 0, 81, 79, 76, 0], [72, 0, 76, 74, 69, 0, 0, 0],
    [69, 72, 74, 0, 76, 0, 74, 0], [72, 0, 0, 0, 0, 0, 67, 69],
    [72, 72, 0, 69, 0, 72, 0, 74], [74, 74, 0, 67, 0, 74, 0, 76],
    [79, 0, 76, 0, 74, 76, 79, 0], [81, 0, 0, 79, 76, 0, 0, 0],
    [81, 0, 84, 0, 81, 79, 0, 76], [79, 0, 74, 0, 0, 76, 74, 0],
    [72, 0, 76, 0, 79, 0, 76, 0], [74, 0, 0, 0, 67, 0, 74, 0],
]
CHORDS = [C, A_MINOR, F, G, C, A_MINOR, G, C, F, G, E_MINOR, A_MINOR, F, G, C, G]

SOUNDS = {
    "bad": (0.5, lambda: tune([58, 52], 0.09, 0.25, STRING)),
    "boom": (0.7, lambda: mix([(0, 1, noise(0.45, 0.05)), (0, 1, tone(45, 0.35, SINE, -14))])),
    "break": (0.5, lambda: mix([(0, 1, tone(72, 0.25, WOOD)), (0, 0.3, noise(0.05, 0.6))])),
    "clang": (0.3, lambda: tone(81, 0.2, METAL)),
    "dent": (0.45, lambda: mix([(0, 1, tone(57, 0.12, WOOD)), (0, 0.5, noise(0.06, 0.3))])),
    "good": (0.5, lambda: tune([79, 84, 88], 0.055, 0.3, BELL)),
    "grow": (0.35, lambda: tone(67, 0.2, STRING, 12)),
    "lose": (0.55, lambda: mix([(0, 0.6, noise(0.08, 0.5)), (0, 1, tone(64, 0.6, STRING, -16))])),
    "music": (0.6, lambda: song(MELODY, CHORDS, 112)),
    "over": (0.55, lambda: tune([67, 64, 60, 57, 48], 0.2, 0.8, STRING)),
    "paddle": (0.6, lambda: tone(55, 0.16, WOOD, 7)),
    "shot": (0.2, lambda: tone(91, 0.1, SINE, -19)),
    "wall": (0.25, lambda: tone(64, 0.06, WOOD)),
}

if __name__ == "__main__":
    write_all(SOUNDS, Path(sys.argv[1]))
