import json
import shutil
import struct
from pathlib import Path

from running import ArcadeTest

CORPUS = Path("../shared/corpus")
LEVEL = "games/breakout/levels/02-short-fuse.json"


def is_utf8(path):
    return path.read_bytes().decode(errors="replace").encode() == path.read_bytes()


class CommandLineTest(ArcadeTest):
    def test_a_headless_run_reports_repeats_and_saves_nothing(self):
        args = ["breakout", "--autoplay", "--headless", "--ticks", 500]
        report = self.report(*args)
        self.assertEqual(list(report), ["ticks", "hash", "node_hash", "draw_calls", "state"])
        self.assertEqual((report["ticks"], report["state"]["outcome"]), (500, "playing"))
        self.assertGreater(report["state"]["score"], 0)
        self.assertEqual(report, self.report(*args))
        self.assertNotEqual(report["hash"], self.report(*args, "--seed", 1)["hash"])
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_screenshot_has_the_size_asked_for(self):
        path = self.folder / "a.png"
        self.report("--headless", "--ticks", 1, "--size", "390x844", "--debug",
                    "--screenshot", path)
        self.assertEqual(struct.unpack(">II", path.read_bytes()[16:24]), (390, 844))

    def test_bad_usage_is_status_2_with_the_cause(self):
        for message, *args in [
            ("--bogus", "--bogus"),
            ('--ticks takes a whole number from 0 to 2147483647, not "1.5"', "--ticks", "1.5"),
            ("the height in --size", "--size", "10x0"),
            ("--hz takes", "--hz", "0"),
            ('no game named "chess"', "chess"),
            ("none.json: cannot be read", "--level", "none.json"),
            ("games: cannot be read", "--level", "games"),
            ("there is no level 2; its levels are numbered 1 to 1", "--level", LEVEL + ":2"),
            ("there is no level 0", "--level", LEVEL + ":0"),
            ("this is not a replay", "--replay", LEVEL),
            ("none/a.json: cannot be written", "--record", "none/a.json"),
        ]:
            with self.subTest(args):
                self.assert_refused(2, message, "--headless", *args)

    def test_with_no_display_it_names_headless(self):
        self.assert_refused(2, "--headless", "--ticks", 1)

    def test_a_replay_carries_its_level_and_notices_a_different_ending(self):
        level, path = shutil.copy(LEVEL, self.folder), self.folder / "replay.json"
        recorded = self.report("--level", level, "--autoplay", "--seed", 7, "--size", "900x700",
                               "--headless", "--record", path)
        Path(level).unlink()
        self.assertEqual(self.report("--replay", path, "--headless"), recorded)

        replay = json.loads(path.read_text())
        path.write_text(json.dumps({**replay, "seed": 8}))
        self.assert_refused(1, "ended differently", "--replay", path, "--headless")
        path.write_text(json.dumps({**replay, "seed": 8, "simulation": 99}))
        self.assert_refused(0, "may play differently", "--replay", path, "--headless")
        path.write_text(json.dumps({**replay, "seed": 8, "version": 99}))
        self.assert_refused(0, "version 99 of the game", "--replay", path, "--headless")

    def test_a_recording_never_replaces_the_level_and_brings_an_error_back(self):
        level, path = shutil.copy(LEVEL, self.folder), self.folder / "replay.json"
        self.assert_refused(2, "would overwrite", "--level", level, "--record", level, "--headless")
        self.assert_refused(2, "no level 9", "--level", level + ":9", "--record", path,
                            "--headless")
        self.assert_refused(2, "no level 9", "--replay", path, "--headless")

    def test_every_level_of_the_corpus_runs(self):
        if not CORPUS.exists():
            self.skipTest(f"{CORPUS} is absent")
        ticks = self.env.get("TUMBLE_CORPUS_TICKS", 120)
        rows = [line.split("\t") for line in (CORPUS / "expected.tsv").read_text().splitlines()]
        sets = [(CORPUS / kind / name, int(n)) for kind, name, _, n in rows if kind == "lbreakout"]
        self.assertTrue(sets)
        for path, count in sets:
            if not is_utf8(path):
                self.assert_refused(2, "save it as UTF-8", "breakout", "--level", path,
                                    "--headless")
                text = path.read_text("latin-1")
                path = self.folder / path.name
                path.write_text(text, "utf-8")
            for number in range(1, count + 1):
                with self.subTest(f"{path}:{number}"):
                    report = self.report("breakout", "--level", f"{path}:{number}", "--autoplay",
                                         "--headless", "--ticks", ticks)
                    self.assertEqual(report["state"]["levels"], count)
                    self.assertLessEqual(report["draw_calls"], 5)
