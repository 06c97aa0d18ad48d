"""The chick game's effects and music. Usage: chick_sounds.py FOLDER"""

import sys
from pathlib import Path

from band import A_MINOR, C, D_MINOR, F, G, song
from synth import SINE, STRING, WOOD, Sound, mix, noise, tone, write_all

# The melody tiptoes, and each line of four bars ends with a repeated note like a peck.
MELODY = [
    [76, 0, 76, 0, 72, 0, 69, 0], [71, 72, 74, 0, 76, 0, 0, 0], [77, 0, 77, 0, 74, 0, 69, 0],
    [71, 0, 74, 0, 79, 79, 0, 0], [76, 0, 79, 0, 84, 0, 79, 0], [81, 79, 77, 0, 72, 0, 0, 0],
    [74, 0, 77, 76, 74, 0, 71, 0], [72, 0, 69, 0, 81, 81, 0, 0],
]
CHORDS = [A_MINOR, A_MINOR, D_MINOR, G, C, F, G, A_MINOR]


def cheeps(notes: list[int], apart: float, glide: float) -> Sound:
    return mix([(i * apart, 1, tone(note, 0.13, SINE, glide)) for i, note in enumerate(notes)])


SOUNDS = {
    "cheer": (0.4, lambda: cheeps([88, 88, 91, 95], 0.11, 7)),
    "clock": (0.3, lambda: tone(79, 0.06, WOOD)),
    "drop": (0.4, lambda: tone(67, 0.14, STRING, 5)),
    "dry": (0.35, lambda: tone(50, 0.16, STRING, -2)),
    "emerge": (0.25, lambda: mix([(0, 1, tone(52, 0.12, STRING, 9)), (0, 0.3, noise(0.08, 0.2))])),
    "hurt": (0.45,
             lambda: mix([(0, 0.7, noise(0.06, 0.5)), (0, 1, cheeps([98, 93, 88], 0.14, -9))])),
    "music": (0.6, lambda: song(MELODY, CHORDS, 112)),
    "peck": (0.3, lambda: mix([(0, 1, tone(70, 0.05, WOOD)), (0, 0.4, noise(0.02, 0.8))])),
    "poof": (0.35, lambda: noise(0.22, 0.1, 4)),
    "scratch": (0.13, lambda: noise(0.09, 0.55, 1.5)),
    "thud": (0.5, lambda: mix([(0, 1, tone(43, 0.13, WOOD, -3)), (0, 0.3, noise(0.05, 0.1))])),
}

if __name__ == "__main__":
    write_all(SOUNDS, Path(sys.argv[1]))
