"""The arcade's screens against pictures that were looked at, and its sounds by measurement.

To accept new pictures, run it with TUMBLE_ACCEPT=1, and look at them.
"""

import array
import os
import shutil
import subprocess
from pathlib import Path

from running import ARCADE, ArcadeTest

PICTURES = Path(__file__).with_name("pictures")
SCREENS = {"home": [], "home-zh": ["--language", "zh"], "rope": ["rope"], "chick": ["chick"],
           "bath": ["bath"], "breakout": ["breakout"],
           "editor": ["edit", "games/rope/levels/01-snip.json"]}


def samples_of(path):
    raw = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output", "-", path])
    return array.array("h", raw)


class LooksTest(ArcadeTest):
    def test_screens_look_as_they_did(self):
        for name, args in SCREENS.items():
            with self.subTest(name):
                made, kept = self.folder / "made.png", PICTURES / f"{name}.png"
                self.report(*args, "--headless", "--ticks", 40, "--size", "270x480",
                            "--screenshot", made)
                if os.environ.get("TUMBLE_ACCEPT"):
                    shutil.copy(made, kept)
                compared = subprocess.run(["compare", "-metric", "AE", "-fuzz", "10%", made, kept,
                                           "null:"], capture_output=True, text=True, check=False)
                self.assertLess(float(compared.stderr), 130, "more than 0.1% of its pixels differ")

    def test_no_sound_clips_and_no_loop_clicks(self):
        paths = sorted(ARCADE.parents[1].glob("assets/*/*.ogg"))
        self.assertEqual(sum(path.stem == "music" for path in paths), 6)
        for path in paths:
            with self.subTest(f"{path.parent.name}/{path.name}"):
                sound = samples_of(path)
                self.assertTrue(1000 < max(max(sound), -min(sound)) < 32000)
                if path.stem in ("music", "roll", "scrape", "swish"):
                    # The step at the join is like those just before and after it.
                    sides = sound[-160:], sound[:160]
                    usual = max(abs(b - a) for side in sides for a, b in zip(side, side[1:]))
                    self.assertLessEqual(abs(sound[0] - sound[-1]), usual)
                else:
                    self.assertLess(max(abs(sound[0]), abs(sound[-1])), 1000)
