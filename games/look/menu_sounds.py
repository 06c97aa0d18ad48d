"""The sounds of every game's menus. Usage: menu_sounds.py FOLDER"""

import sys
from pathlib import Path

from band import A_MINOR, C, D_MINOR, F, G, song
from synth import BELL, WOOD, tone, tune, write_all

# The home screen's melody goes at a strolling pace.
MELODY = [
    [67, 0, 72, 0, 76, 0, 72, 0], [69, 0, 0, 72, 76, 0, 0, 0], [77, 0, 76, 0, 72, 0, 69, 0],
    [71, 0, 74, 0, 67, 0, 0, 0], [67, 0, 72, 0, 76, 0, 79, 0], [81, 0, 0, 79, 77, 0, 72, 0],
    [74, 0, 77, 0, 76, 0, 74, 0], [71, 0, 0, 0, 67, 0, 0, 0],
]
CHORDS = [C, A_MINOR, F, G, C, F, D_MINOR, G]

SOUNDS = {
    "chime": (0.5, lambda: tone(72, 0.3, WOOD)),
    "clear": (0.6, lambda: tune([72, 76, 79, 84, 79, 84, 88], 0.1, 0.7, BELL)),
    "music": (0.5, lambda: song(MELODY, CHORDS, 92)),
    "tap": (0.4, lambda: tone(76, 0.08, WOOD, 3)),
}

if __name__ == "__main__":
    write_all(SOUNDS, Path(sys.argv[1]))
