"""The rope game's effects and music. Usage: rope_sounds.py FOLDER"""

import sys
from pathlib import Path

from band import A_MINOR, C, D_MINOR, E_MINOR, F, G, song
from synth import BELL, METAL, SINE, STRING, WOOD, Sound, mix, noise, tone, tune, write_all

# The melody is a waltz, which swings like a pendulum.
MELODY = [
    [72, 0, 76, 0, 79, 0], [84, 0, 0, 0, 79, 0], [81, 0, 77, 0, 72, 0], [76, 0, 0, 0, 0, 0],
    [74, 0, 77, 0, 81, 0], [79, 0, 0, 77, 76, 74], [76, 0, 72, 0, 69, 0], [67, 0, 0, 0, 71, 0],
    [69, 0, 72, 0, 76, 0], [79, 0, 0, 0, 76, 0], [77, 79, 81, 0, 84, 0], [79, 0, 0, 0, 76, 0],
    [77, 0, 74, 0, 69, 0], [76, 0, 0, 74, 72, 0], [74, 0, 67, 0, 71, 0], [72, 0, 0, 0, 0, 0],
]
CHORDS = [C, C, F, C, D_MINOR, G, A_MINOR, G, A_MINOR, E_MINOR, F, C, D_MINOR, C, G, C]


def chew() -> Sound:
    bite = mix([(0, 1, noise(0.07, 0.25)), (0, 0.8, tone(50, 0.1, WOOD, -5))])
    return mix([(0, 1, tone(60, 0.14, SINE, -12)), *((0.16 * i, 0.8, bite) for i in (1, 2, 3, 4)),
                (0.85, 0.7, tone(62, 0.3, STRING, 7))])


SOUNDS = {
    "boing": (0.55, lambda: mix([(0, 1, tone(48, 0.3, STRING, 17)), (0, 0.4, tone(43, 0.1))])),
    "bubble": (0.45,
               lambda: mix([(0, 1, tone(67, 0.1, SINE, 9)), (0.08, 1, tone(74, 0.16, SINE, 9))])),
    "bump": (0.4, lambda: tone(52, 0.09, WOOD)),
    "chew": (0.6, chew),
    "grab": (0.4, lambda: mix([(0, 0.5, noise(0.03, 0.7)), (0.02, 1, tone(60, 0.2, STRING, 5))])),
    "knock": (0.5, lambda: mix([(0, 1, tone(45, 0.12, WOOD, -2)), (0, 0.25, noise(0.03, 0.3))])),
    "music": (0.6, lambda: song(MELODY, CHORDS, 132, BELL)),
    "pop": (0.5, lambda: mix([(0, 1, tone(79, 0.05, SINE, 14)), (0, 0.4, noise(0.03, 0.8))])),
    "portal": (0.4,
               lambda: mix([(0, 1, tone(84, 0.14, BELL, -14)), (0.1, 1, tone(70, 0.2, BELL, 17))])),
    "puff": (0.45, lambda: noise(0.3, 0.12, 3.5)),
    "sad": (0.45,
            lambda: mix([(0, 1, tone(64, 0.3, STRING, -1)), (0.28, 1, tone(60, 0.7, STRING, -4))])),
    "smash": (0.55, lambda: mix([(0, 1, noise(0.18, 0.7)),
                                 (0, 0.6, tune([93, 88, 91], 0.03, 0.15, METAL))])),
    "snip": (0.45,
             lambda: mix([(0, 1, noise(0.05, 0.95, 8)), (0.02, 0.7, tone(69, 0.16, STRING, -7))])),
    "star": (0.5, lambda: tune([84, 91], 0.05, 0.35, BELL)),
}

if __name__ == "__main__":
    write_all(SOUNDS, Path(sys.argv[1]))
