"""A machine that misbehaves, and files as people save them."""

import json
import signal
import subprocess
import time
from pathlib import Path

from display import OnDisplay
from running import ARCADE, ArcadeTest
from tool import long


class TroubleTest(OnDisplay, ArcadeTest):
    @long
    def test_with_no_sound_device_no_size_and_a_stall_the_game_plays_on_without_racing(self):
        path = self.folder / "replay.json"
        self.env["SDL_AUDIODRIVER"] = "none such"
        game = self.start([ARCADE, "breakout", "--size", "200x300", "--record", path, "--json"])
        self.wait_for(path.exists)
        started = time.monotonic()
        window = self.xdotool("search --sync --onlyvisible --name Tumble")
        self.xdotool(f"windowfocus --sync {window} mousemove --window {window} 100 200 click 1")
        self.xdotool(f"windowsize {window} 1 1 sleep 0.3 windowunmap {window} sleep 0.3")
        self.xdotool(f"windowmap {window} windowsize {window} 200 300 sleep 0.3")
        game.send_signal(signal.SIGSTOP)
        time.sleep(10)
        game.send_signal(signal.SIGCONT)
        time.sleep(0.5)
        game.terminate()
        played = json.loads(game.stdout.read())
        self.assertEqual(game.wait(), 0)
        self.assertLess(played["ticks"], 60 * (time.monotonic() - started - 5))
        self.assertEqual(self.report("--replay", path, "--headless")["hash"], played["hash"])


class OrdinaryFilesTest(ArcadeTest):
    def test_a_level_as_people_save_it_plays_the_same_under_a_decimal_comma(self):
        clean = Path("games/rope/levels/07-monkey-bars.json")
        flags = ("--autoplay", "--headless", "--ticks", 100)
        wanted = self.report("--level", clean, *flags)
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        self.env.update(LOCPATH=str(self.folder), LC_ALL="de_DE.UTF-8")
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=self.env), b",\n")
        text = clean.read_text()
        for contents in (text.encode("utf-8-sig"), text.encode("utf-16"),
                         f"\ufeff{text}".encode("utf-16-be"),
                         text.replace('"rope"', '"Rope"').replace('"candy"', '"CANDY"').encode(),
                         text.replace("\n", "\r\n").encode(),
                         json.dumps(json.loads(text, parse_int=float)).encode(),
                         f"// mine\n{text.replace(']', ', /* more */]', 1)}".encode()):
            path = self.folder / "关卡.JSON"
            path.write_bytes(contents)
            with self.subTest(contents[:40]):
                self.assertEqual(self.report("--level", path, *flags), wanted)

    def test_an_unknown_field_is_warned_of_wherever_it_is(self):
        level = json.loads(Path("games/rope/levels/01-snip.json").read_text())
        for place in (level, level["pieces"][0], level["proof"], level["proof"]["moves"][0]):
            place["colour"] = 1
        path = self.folder / "level.json"
        path.write_text(json.dumps(level, indent=1))
        result = self.run_arcade("verify", path)
        self.assertEqual((result.returncode, result.stderr.count('"colour"')), (0, 4))
