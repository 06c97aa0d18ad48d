"""What a player of a packed game keeps, loses or gives away, in a real window."""

import json
import subprocess

from display import OnDisplay
from tool import ToolTest

GAME = """local game = tumble.game { title = "Played", size = { 300, 300 } }
game:option { name = "--notes", value = "FILE" }
game:option { name = "--token", value = "TEXT" }
game:on_saved_elsewhere(function(key) print(("heard %s %s"):format(key, game:saved(key))) end)
game:scene("only", function(scene)
  local notes = game:argument "--notes"
  print("start " .. (game:saved "coins" or 0) .. (notes and " " .. game:read_text(notes) or ""))
  scene:on_key(function(key, down)
    if not down then return end
    if key == "m" then
      for i = 1, 1000 do game:save("key " .. i, i) end
    else
      game:save("coins", (game:saved "coins" or 0) + 1)
    end
    if key == "e" then error "broken" end
    print("saved")
  end)
end)
"""


class PlayerTest(OnDisplay, ToolTest):
    def setUp(self):
        super().setUp()
        self.write("game/main.lua", GAME)
        self.write("game/tumble.json", '{"format": 1, "name": "Played", "id": "played"}')
        self.report("pack", "game", "--target", "linux", "--out", "out", warning=None)
        self.save = self.folder / "tumble/played/save.json"

    def play(self, *args):
        game = self.start([self.folder / "out/played", *args], stderr=subprocess.STDOUT)
        self.hear(game, "start")
        return game

    def press(self, game, key):
        window = self.xdotool(f"search --sync --onlyvisible --pid {game.pid}")
        self.xdotool(f"windowfocus --sync {window} sleep 0.3 key {key}")

    def hear(self, game, text):
        return next(line for line in game.stdout if text in line).strip()

    def stored(self):
        return json.loads(self.save.read_text())["values"] if self.save.exists() else {}

    def test_a_thousand_saves_in_one_callback_are_stored_together(self):
        game = self.play()
        self.press(game, "m")
        self.wait_for(self.stored)
        self.assertEqual(len(self.stored()), 1000)

    def test_one_window_hears_of_what_another_saves_and_builds_on_it(self):
        first, second = self.play(), self.play()
        self.press(first, "c")
        self.assertEqual(self.hear(second, "heard"), "heard coins 1")
        self.press(second, "c")
        self.assertEqual(self.hear(first, "heard"), "heard coins 2")

    def test_after_an_error_the_player_starts_again_without_what_the_failed_tick_saved(self):
        game = self.play()
        self.press(game, "c sleep 0.1 key e")
        self.hear(game, "a replay that leads to this error")
        self.press(game, "Return")
        self.assertEqual(self.hear(game, "start"), "start 1")
        self.assertEqual(self.stored(), {"coins": 1})

    def test_the_replay_of_an_error_has_only_what_the_run_read_and_names_no_folder(self):
        self.write(self.save, json.dumps({"format": 1, "values": {"coins": 7, "diary": "SECRET"}}))
        notes = self.write("Ann's files/notes.txt", "hello")
        game = self.play("--notes", notes, "--token", "SECRET")
        self.press(game, "e")
        error = self.hear(game, "broken")
        self.assertRegex(self.hear(game, "a replay that leads to this error"),
                         'it holds your taps.*the saves "coins"; a copy of "notes.txt"$')
        replay = self.save.with_name("error-replay.json")
        self.assertNotRegex(replay.read_text(), f"SECRET|diary|Ann|{self.folder.name}")

        notes.unlink()
        again = self.run_tool("run", "game", "--headless", "--replay", replay)
        self.assertEqual((again.returncode, again.stdout), (1, "start 7 hello\n"))
        self.assertIn(error, again.stderr)
