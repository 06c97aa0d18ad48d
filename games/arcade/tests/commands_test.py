import json
import unittest
from pathlib import Path

from running import ArcadeTest

LEVELS = sorted(Path("games/rope/levels").glob("*.json"))
CHICK_LEVELS = sorted(Path("games/chick/levels").glob("*.json"))
BATH_LEVELS = sorted(Path("games/bath/levels").glob("*.json"))
UMBRELLA = Path("../shared/examples/levels/umbrella.json")
FIRST_DROP = Path("../shared/examples/levels/first-drop.json")


class CommandsTest(ArcadeTest):
    def changed(self, source, change):
        level = json.loads(source.read_text())
        change(level)
        path = self.folder / source.name
        path.write_text(json.dumps(level))
        return path

    def without_proof(self, source):
        def strip(level):
            level.pop("proof", None)
            level["pieces"] = [piece for piece in level["pieces"] if piece["type"] != "guide"]
        return self.changed(source, strip)

    def test_every_shipped_level_verifies(self):
        report = self.report("verify", *LEVELS, *CHICK_LEVELS, *BATH_LEVELS)
        self.assertEqual([level["stars"] for level in report["levels"]], [3] * 108)

    def test_verify_goes_through_every_file_and_gives_the_worst_status(self):
        wrong = self.changed(LEVELS[1], lambda level: level["proof"]["moves"].pop())
        result = self.run_arcade("verify", wrong, self.without_proof(LEVELS[2]), LEVELS[0])
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout,
                         "not verified: the level is not won.*\n.*no proof\n.*wins 3 stars")
        result = self.run_arcade("verify", "none.json", LEVELS[0], "--json")
        self.assertEqual(result.returncode, 2)
        self.assertEqual([level["verified"] for level in json.loads(result.stdout)["levels"]],
                         [False, True])

    def test_solve_writes_a_proof_that_verifies_and_plays_and_is_the_same_each_time(self):
        level, out = self.without_proof(LEVELS[3]), self.folder / "solved.json"
        before = level.read_text()
        report = self.report("solve", level, "--tries", 48, "--out", out)
        self.assertEqual(self.report("verify", out)["levels"][0]["stars"], report["stars"])
        state = self.report("rope", "--level", out, "--autoplay", "--headless", "--ticks",
                            1200)["state"]
        self.assertEqual((state["outcome"], state["score"]), ("won", report["stars"]))
        again = self.run_arcade("solve", level, "--tries", 48)
        self.assertEqual((again.stdout, level.read_text()), (out.read_text(), before))
        self.assertRegex(again.stderr, "found a win in 48 tries: .*(early or late|exact timing)")

    def test_solve_replaces_no_file_but_a_copy_of_its_level(self):
        level, out = self.without_proof(LEVELS[3]), self.folder / "out.json"
        for contents in (LEVELS[2].read_text(), "print 'a script'"):
            out.write_text(contents)
            self.assert_refused(2, "would overwrite", "solve", level, "--tries", 48, "--out", out)
            self.assertEqual(out.read_text(), contents)
        out.write_text(level.read_text())
        self.report("solve", level, "--tries", 48, "--out", out)
        self.report("verify", out)

    def test_solving_in_place_keeps_the_better_proof(self):
        source = LEVELS[2]
        self.assertLess(self.report("solve", source, "--tries", 48)["stars"], 3)
        level = self.changed(source, lambda level: None)
        before = level.read_text()
        self.assertEqual(self.report("solve", level, "--tries", 48, "--out", level)["stars"], 3)
        self.assertEqual(level.read_text(), before)

    def test_solving_in_place_changes_nothing_but_the_proof(self):
        path = self.without_proof(LEVELS[3])
        fields = path.read_text()[1:-1]
        losing = '"proof": {"version": 1, /* 旧 } */ "moves": []}'
        for encoding, old in (("utf-8", ""), ("utf-8-sig", ","), ("utf-16", f", {losing}")):
            with self.subTest(encoding):
                start = '// Mine, with a "proof": {\r\n{ /* first */\r\n  ' + fields
                path.write_bytes(f"{start}{old} // last\r\n}}\r\n".encode(encoding))
                self.report("solve", path, "--tries", 48, "--out", path)
                self.report("verify", path)
                text = path.read_bytes().decode("utf-8-sig")
                if encoding != "utf-16":
                    self.assertTrue(text.startswith(f'{start}, // last\r\n  "proof": {{\r\n'), text)
                    continue
                for comment in ("// Mine", "/* first */", "/* 旧 } */", "// last"):
                    self.assertIn(comment, text)

    def test_solve_wins_the_example_level(self):
        if not FIRST_DROP.exists():
            self.skipTest(f"{FIRST_DROP} is absent")
        self.assertEqual(self.report("solve", FIRST_DROP, "--out", self.folder / "a.json")["stars"],
                         1)

    def test_solve_wins_the_example_chick_level_and_says_how_roughly_it_may_be_copied(self):
        if not UMBRELLA.exists():
            self.skipTest(f"{UMBRELLA} is absent")
        out = self.folder / "a.json"
        result = self.run_arcade("solve", UMBRELLA, "--tries", 40, "--out", out)
        self.assertRegex(result.stderr, "found a win .* (px( or more)? off|copied exactly)")
        state = self.report("--level", out, "--autoplay", "--headless", "--ticks", 610)["state"]
        self.assertEqual(state["outcome"], "won")

    def test_solve_says_that_it_found_none_and_not_that_there_is_none(self):
        lid = {"type": "spikes", "at": [0, 10], "size": [10, 1]}
        level = self.changed(LEVELS[0], lambda level: level["pieces"].append(lid))
        self.assert_refused(1, "found no win in 40 tries. There may still be one", "solve", level,
                            "--tries", 40)

    def test_bad_usage_is_status_2_with_the_cause(self):
        for message, *args in [
            ("verify needs files or links", "verify"),
            ("solve takes one file", "solve", LEVELS[0], LEVELS[1]),
            ("not both", "solve", LEVELS[0], "--tries", 5, "--seconds", 5),
            ("--seconds takes a number above 0", "solve", LEVELS[0], "--seconds", "soon"),
            ('did you mean "rope"', "verify",
             self.changed(LEVELS[0], lambda level: level.update(game="ropes"))),
            ("no winning proof for", "--level", self.without_proof(LEVELS[1]), "--autoplay",
             "--headless"),
        ]:
            with self.subTest(args):
                self.assert_refused(2, message, *args)

    def test_the_solver_wins_nearly_all_shipped_levels(self):
        if "TUMBLE_TRIES" not in self.env:
            raise unittest.SkipTest("scripts/test long runs this")
        for levels, least in [(LEVELS, 27), (CHICK_LEVELS, 24)]:
            results = [self.run_arcade("solve", self.without_proof(level), "--tries",
                                       self.env["TUMBLE_TRIES"]) for level in levels]
            print(*(Path(result.stderr.splitlines()[-1]).name for result in results), sep="\n")
            self.assertGreaterEqual(sum(result.returncode == 0 for result in results), least)
