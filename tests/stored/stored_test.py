"""What each version of each format stored. These files must open for ever: never change one.

Links are in tests/determinism, as every platform opens those.
"""

import json
import os
import shutil
import subprocess
from pathlib import Path

from display import OnDisplay
from tool import TUMBLE, ToolTest

HERE = Path(__file__).resolve().parent
ARCADE = TUMBLE.with_name("tumble-arcade")
# How replay-1.json ends, by the versions of the simulation and of the arcade that play it.
REPLAY_HASHES = {(1, 2): "ff61ce3a0374cb54", (2, 3): "ff61ce3a0374cb54",
                 (3, 3): "b9ef7188e843a74a", (3, 4): "b9ef7188e843a74a"}


class StoredTest(OnDisplay, ToolTest):
    def arcade(self, *args):
        result = subprocess.run([ARCADE, *args, "--json"], env=self.env, capture_output=True,
                                text=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout), result.stderr

    def test_levels_open_whole_and_their_proofs_win(self):
        levels = sorted(HERE.glob("level-*.json"))
        self.assertGreaterEqual(len(levels), 4)
        report, warnings = self.arcade("verify", *levels)
        self.assertTrue(report["verified"])
        self.assertNotIn("warning", warnings)

    def test_links_from_the_first_simulation_all_win_or_are_mended_the_same_way_each_time(self):
        # Release 0.1.0 solved and shared these. Their levels are the shipped ones, mirrored and
        # with pieces moved at random.
        links = (HERE / "links-1-variants.txt").read_text().split()
        self.assertEqual(len(links), 240)
        links = links[::int(os.environ.get("TUMBLE_STRIDE", 1))]
        levels = self.arcade("verify", *links)[0]["levels"]
        self.assertTrue(all(level["verified"] for level in levels))
        mended = [level for level in levels if level.get("mended")]
        self.assertGreater(len(mended), 0)
        self.assertLess(len(mended), len(levels) / 5)
        self.assertEqual(self.arcade("verify", *(level["link"] for level in mended))[0]["levels"],
                         mended)

    def test_a_replay_makes_the_same_level_in_every_version(self):
        report, _ = self.arcade("--replay", HERE / "replay-1.json", "--headless")
        made = {"phase": "editing", "game": "chick", "title": "Coat Hook remix", "pieces": 3,
                "room": 1934}
        self.assertEqual({key: report["state"].get(key) for key in made}, made)
        self.assertEqual(report["ticks"], 700)

        self.arcade("--headless", "--ticks", "0", "--record", self.folder / "now.json")
        now = json.loads((self.folder / "now.json").read_text())
        self.assertEqual(report["hash"], REPLAY_HASHES.get((now["simulation"], now["version"])),
                         "REPLAY_HASHES needs a row for each version, and no row may change")

    def test_a_replay_ends_exactly_as_it_did_or_if_its_simulation_is_older_plays_and_warns(self):
        exact = 0
        for path in sorted(HERE.glob("replay-*-s*.json")):
            replay = json.loads(path.read_text())
            result = subprocess.run([TUMBLE, "run", HERE.parent / "determinism/lua", "--replay",
                                     path, "--headless", "--json"], env=self.env,
                                    capture_output=True, text=True, check=True)
            report = json.loads(result.stdout)
            self.assertEqual(report["ticks"], replay["ticks"])
            if "simulation" not in result.stderr:
                self.assertEqual(report["hash"], replay["hash"])
                exact += 1
        self.assertEqual(exact, 1, "each version of the simulation needs a replay")

    def test_a_save_shows_its_levels_and_keeps_every_value_when_it_is_next_written(self):
        save = self.write("tumble/tumble-arcade/save.json", "")
        shutil.copy(HERE / "save-1.json", save)
        before = json.loads(save.read_text())["values"]
        kept = sum(key.startswith("workshop/levels/") for key in before)
        link = json.loads((HERE / "links-1.json").read_text(encoding="utf-8"))[0]["link"]
        game = self.start([ARCADE, link, "--size", "200x300", "--json"])
        self.wait_for(lambda: len(json.loads(save.read_text())["values"]) > len(before))
        window = self.xdotool("search --sync --onlyvisible --name Tumble")
        self.xdotool(f"windowfocus --sync {window} sleep 0.5 key Escape sleep 1")
        game.terminate()
        self.assertEqual(json.loads(game.stdout.read())["state"]["kept"], kept + 1)
        after = json.loads(save.read_text())["values"]
        self.assertEqual({key: after[key] for key in before}, before)
