"""The sounds of every game's menus. Usage: menu_sounds.py FOLDER"""

import math
import sys
from pathlib import Path

from band import A_MINOR, C, D_MINOR, F, G, song
from synth import BELL, METAL, RATE, SINE, WOOD, Sound, mix, noise, tone, tune, write_all

# The home screen's melody goes at a strolling pace.
MELODY = [
    [67, 0, 72, 0, 76, 0, 72, 0], [69, 0, 0, 72, 76, 0, 0, 0], [77, 0, 76, 0, 72, 0, 69, 0],
    [71, 0, 74, 0, 67, 0, 0, 0], [67, 0, 72, 0, 76, 0, 79, 0], [81, 0, 0, 79, 77, 0, 72, 0],
    [74, 0, 77, 0, 76, 0, 74, 0], [71, 0, 0, 0, 67, 0, 0, 0],
]
CHORDS = [C, A_MINOR, F, G, C, F, D_MINOR, G]


def grumble(brightness: float, bumps: int, depth: float) -> Sound:
    """A second of steady noise that swells `bumps` times, and loops with no gap."""
    steady = noise(1.5, brightness, 0)[RATE // 10:]
    # The start is faded in over what follows the end.
    blend = RATE // 10
    for i in range(blend):
        steady[i] = steady[i] * math.sqrt(i / blend) + steady[RATE + i] * math.sqrt(1 - i / blend)
    return [sample * (1 + depth * math.sin(2 * math.pi * bumps * i / RATE))
            for i, sample in enumerate(steady[:RATE])]


SOUNDS = {
    "crack": (0.6, lambda: mix([(0, 1, noise(0.2, 0.9, 7)),
                                (0.01, 0.7, tune([100, 95, 103, 98], 0.035, 0.22, METAL))])),
    "roll": (0.45, lambda: grumble(0.03, 11, 0.5)),
    "scrape": (0.22, lambda: grumble(0.45, 37, 0.6)),
    "splash": (0.45,
               lambda: mix([(0, 1, noise(0.35, 0.3, 4)), (0.03, 0.9, tone(58, 0.2, SINE, 14))])),
    "swish": (0.16, lambda: grumble(0.14, 1, 0)),
    "chime": (0.5, lambda: tone(72, 0.3, WOOD)),
    "clear": (0.6, lambda: tune([72, 76, 79, 84, 79, 84, 88], 0.1, 0.7, BELL)),
    "music": (0.5, lambda: song(MELODY, CHORDS, 92)),
    "tap": (0.4, lambda: tone(76, 0.08, WOOD, 3)),
}

if __name__ == "__main__":
    write_all(SOUNDS, Path(sys.argv[1]))
