import json
import statistics
import subprocess
from pathlib import Path

from link_reader import read_chick_link
from running import ARCADE, ArcadeTest

LEVELS = sorted(Path("games").glob("*/levels/*.json"))
PAGE = "https://example.org/tumble/"
STORED = json.loads(Path("tests/stored/links-1.json").read_text(encoding="utf-8"))


def stated(level):
    """Without what a file may leave out."""
    usual = {"color": "red", "kind": "points", "points": 500, "pair": "one"}
    for piece in level["pieces"]:
        is_large = piece["type"] in ("hole", "saw", "boulder", "no-draw", "mouth")
        for key, value in {**usual, "size": [2, 2] if is_large else 0}.items():
            if piece.get(key) == value:
                del piece[key]
    if level.get("ink") == 24:
        del level["ink"]
    return level


class LinksTest(ArcadeTest):
    def link_to(self, path):
        return self.report("share", path, "--address", PAGE)["link"]

    def test_share_then_unpack_returns_every_shipped_level_in_a_short_link(self):
        links = [self.link_to(path) for path in LEVELS]
        self.assertEqual(len(links), 120)
        for path, link in zip(LEVELS, links):
            level = stated(json.loads(path.read_text(encoding="utf-8")))
            self.assertEqual(json.loads(self.run_arcade("unpack", link).stdout), level, path)
            if level["game"] == "chick":
                self.assertEqual(read_chick_link(link), level)
        self.assertLess(statistics.median(map(len, links)), 300)

    def test_verify_answers_each_line_of_standard_input_in_order(self):
        good = [stored["link"] for stored in STORED]
        proof = {"version": 1, "simulation": 99, "moves": []}
        level = {**STORED[0]["level"], "title": "\x1b[2J\x9b", "proof": proof}
        (self.folder / "forged.json").write_text(json.dumps(level))
        forged = self.run_arcade("share", self.folder / "forged.json")
        self.assertIn("it will open as unverified", forged.stderr)
        for lines, status in [(good * 3, 0), ([*good, forged.stdout.strip()], 1),
                              ([str(LEVELS[0]), good[0][:-1], "x" * 100000, *good], 2)]:
            result = self.run_arcade("verify", lines="\r\n\n".join(lines))
            answers = [json.loads(line) for line in result.stdout.splitlines()]
            self.assertEqual(result.returncode, status)
            self.assertEqual([(answer["line"], answer["verified"]) for answer in answers],
                             [(2 * i + 1, line in good) for i, line in enumerate(lines)])
            self.assertNotRegex(result.stdout, "[\x1b\x9b]")

    def test_verify_answers_a_line_before_the_next_has_come(self):
        with subprocess.Popen([ARCADE, "verify", "-"], stdin=subprocess.PIPE, text=True,
                              stdout=subprocess.PIPE, bufsize=1) as checker:
            for stored in STORED[:2]:
                checker.stdin.write(stored["link"] + "\n")
                self.assertEqual(json.loads(checker.stdout.readline())["game"],
                                 stored["level"]["game"])
            checker.stdin.close()

    def test_a_link_on_the_command_line_opens_and_its_proof_plays(self):
        link = self.link_to("games/rope/levels/01-snip.json")
        state = self.report(link, "--headless")["state"]
        self.assertEqual((state["phase"], state["verified"], state["stars"]), ("received", True, 3))
        self.assertEqual(self.report(link, "--autoplay", "--headless")["state"]["outcome"], "won")
        for args in [("verify", link[:-9]), ("unpack", link[:-9]), (link[:-9], "--headless")]:
            self.assert_refused(2, "incomplete", *args)

    def test_edit_takes_a_game_or_a_file(self):
        for subject, pieces in [("rope", 3), ("games/rope/levels/01-snip.json", 6)]:
            state = self.report("edit", subject, "--headless")["state"]
            self.assertEqual((state["phase"], state["pieces"]), ("editing", pieces))
        self.assert_refused(2, "no editor", "edit", "runner", "--headless")
        self.assert_refused(2, "cannot be read", "edit", "none.json", "--headless")

    def test_another_reader_decodes_the_qr_code_on_a_small_phone_up_to_its_limit(self):
        level = json.loads(Path("games/rope/levels/01-snip.json").read_text())
        level["pieces"] += [{"type": "wall", "at": [x, y], "turn": 90, "shape": "ramp"}
                            for x in (0, 1, 7, 8, 9) for y in range(17)]
        for title, is_shown in [("A", True), ("雨" * 55, True), ("雨" * 56, False)]:
            path = self.folder / "level.json"
            path.write_text(json.dumps({**level, "title": title, "author": title}))
            link = self.link_to(path)
            view = [0, 0, 6000, 10672]
            replay = {"format": 1, "simulation": 1, "game": "tumble-arcade", "version": 3,
                      "seed": 0, "link": link, "ticks": 200, "hash": "", "arguments": {},
                      "files": [], "saves": {},
                      "input": [[0, "view", *view, *view], [1, "job", 0, 300],
                                [150, "down", 0, 5080, 760], [151, "up", 0, 5080, 760]]}
            path.write_text(json.dumps(replay))
            picture = self.folder / "share.png"
            self.report("--replay", path, "--headless", "--size", "540x960", "--screenshot",
                        picture)
            read = subprocess.run(["zbarimg", "--quiet", "--raw", picture], capture_output=True,
                                  text=True, check=False).stdout.strip()
            self.assertEqual(len(link) <= 858, is_shown)
            self.assertEqual(read, link if is_shown else "")
