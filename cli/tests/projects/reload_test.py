import subprocess

from display import OnDisplay
from tool import BLUE, RED, TUMBLE, ToolTest, rows_of

GAME = """local game = tumble.game { title = "Reloading", size = { 300, 300 } }
game:scene("only", function(scene)
  print("start " .. require "word")
  scene:sprite { image = "dot.png", at = { 150, 150 }, size = { 300, 300 } }
  scene:on_tap(function() print(("tap %s at %d"):format(require "word", game.ticks)) end)
  scene:on_key(function(key, down)
    if key ~= "c" or not down then return end
    game:save("coins", (game:saved("coins") or 0) + 1)
    print("coins " .. game:saved("coins"))
  end)
  scene:on_tick(function() print("tick " .. game.ticks) end)
end)
"""


class ReloadTest(OnDisplay, ToolTest):
    def setUp(self):
        super().setUp()
        self.write("main.lua", GAME)
        self.write("word.lua", "return 'one'")
        self.image("dot.png", [[RED]])
        self.log, self.read = self.folder / "log", 0
        with self.log.open("w") as log:  # A recording's name may be that of a command.
            self.game = subprocess.Popen([TUMBLE, "run", "--record", "share"], cwd=self.folder,
                                         env=self.env, stdout=log, stderr=log)
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.terminate)
        self.hear("tick")
        self.window = self.xdotool("search --sync --onlyvisible --name Reloading")
        self.xdotool(f"windowfocus --sync {self.window} sleep 0.3 mousemove --window {self.window} "
                     "100 100 click 1")
        self.tapped = self.hear("tap one").split()[-1]

    def hear(self, start):
        """Waits for a new line that starts so."""
        def find():
            lines = self.log.read_text().split("\n")[:-1]
            return next(((n, line) for n, line in enumerate(lines)
                         if n >= self.read and line.startswith(start)), None)
        self.wait_for(find)
        place, line = find()
        self.read = place + 1
        return line

    def shows(self, color):
        subprocess.run(["import", "-window", self.window, "-filter", "point", "-resize", "9x9!",
                        "-depth", "8", self.picture], env=self.env, check=True)
        return rows_of(self.picture)[8][8] == color

    def test_saving_reloads_and_f5_replays_the_input_against_new_code(self):
        self.write("word.lua", "return 'two'")
        self.hear("start two")
        self.hear(f"tick {int(self.tapped) + 1}")
        self.assertNotIn("tap two", self.log.read_text())
        self.xdotool("key F5")
        self.hear(f"tap two at {self.tapped}")
        self.image("dot.png", [[BLUE]])
        self.hear(f"tap two at {self.tapped}")
        self.wait_for(lambda: self.shows(BLUE))

    def test_a_mistake_shows_until_it_is_fixed(self):
        self.write("word.lua", "\nreturn nothing.here")
        self.hear("word.lua:2: attempt to index a nil value")
        self.wait_for(lambda: self.shows((0x29, 0x33, 0x5c, 255)))
        self.write("word.lua", "return 'mended'")
        self.hear("start mended")
        self.wait_for(lambda: self.shows(RED))

    def test_an_error_in_play_leaves_a_replay_that_brings_it_back(self):
        self.write("main.lua", GAME.replace('print(("tap', 'error(("tap'))
        self.hear("start one")
        self.hear("tick")
        self.xdotool("click 1")
        error = self.hear("main.lua:5: tap one at")
        replay = self.hear("warning: a replay that leads to this error is in").split(" is in ")[1]
        again = self.run_tool("run", "--headless", "--replay", replay)
        self.assertEqual((again.returncode, again.stderr.splitlines()[0]), (1, error))

    def test_it_pauses_steps_and_goes_back(self):
        def last_tick():
            return int(self.log.read_text().split()[-1])

        self.xdotool("key F6 sleep 0.5 key F7")
        self.hear("start one")
        self.xdotool("sleep 1")
        paused = last_tick()
        self.xdotool("key F8 sleep 1")
        self.assertEqual(last_tick(), paused + 1)
        self.xdotool("key F7")
        self.hear("start one")
        self.wait_for(lambda: last_tick() == paused)
        self.xdotool("key F6")
        self.hear(f"tick {paused + 30}")

    def test_going_back_does_not_overwrite_the_saves_of_later_play(self):
        self.xdotool("key c sleep 0.1 key c sleep 0.1 key c")
        self.hear("coins 3")
        self.xdotool(f"key F6 sleep 0.3 mousemove --window {self.window} 1 5 click 1")
        self.hear("start one")
        self.xdotool("key F6 sleep 0.3 key c")
        self.hear("coins 1")
        self.assertIn('"coins": 3', next(self.folder.glob("tumble/*/save.json")).read_text())

    def test_saving_a_module_of_rules_reloads(self):
        rules = "return { name = 'none', start = function() return {} end }"
        self.write("rules.lua", rules)
        self.write("main.lua", GAME + "tumble.puzzle { rules = 'rules', draw = print, view = print,"
                   " on_leave = print }")
        self.hear("start one")
        self.write("rules.lua", "print 'new rules'\n" + rules)
        self.hear("new rules")
