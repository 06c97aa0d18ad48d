"""Plays scripts that keep making and dropping things, and scripts whose timers multiply."""

import subprocess

from limits_test import cap_memory
from tool import TUMBLE, WHITE, ToolTest, long

GAME = """local game, act = tumble.game {{}}, tumble.act
game:scene("only", function(scene)
  local keeper, n = scene:group(), 0
  function Churn() for _ = 1, 40 do n = n + 1; {1} end end
  {0}
end)
game:scene("cover", function(scene) scene:on_tick(Churn) end)
game:on("after_update", function()
  if game.ticks ~= 300 and game.ticks ~= 1300 then return end
  local peak = game:read_text("/proc/self/status"):match("VmHWM:%s*(%d+) kB")
  game.state[game.ticks == 300 and "early" or "late"] = tonumber(peak)
end)
"""
PLAYING = "scene:on_tick(Churn)"
PAUSED = "scene.paused = true; game:on('after_update', Churn)"
CROWDED = "Kept = {}; for i = 1, 5000 do Kept[i] = {} end; " + PLAYING
COVERED = "game:push('cover')"

CHURNS = {
    "an action in the table that its call mentions":
        (PLAYING, "local enemy = {}; enemy.die = act.call(function() return enemy end)"),
    "the same, nested and run":
        (PLAYING, """local enemy = { node = scene:group() }
         enemy.die = act.sequence { act.loop(act.call(function() enemy.node:remove() end), 1) }
         enemy.node:run(enemy.die)"""),
    "long waits of removed nodes":
        (PLAYING, """local node = scene:group(); node:on_tick(function() wait(1e6) end)
         scene:after(0.04, function() node:remove() end)"""),
    "cancelled timers":
        (PLAYING, "scene:after(1e6, print):cancel(); scene:every(1e6, print):cancel()"),
    "cancelled listeners":
        (PLAYING, """scene:on_key(print):cancel(); game:on_link(print):cancel()
         keeper:on_remove(print):cancel(); scene.world:on_touch(print):cancel()"""),
    "handles that are dropped while much else is kept":
        (CROWDED, "for _ = 1, 4 do scene:on_key(print):cancel() end"),
    "a scene's listeners that removed nodes owned":
        (PLAYING, "local node = scene:group(); node:own(scene:on_tap(print)); node:remove()"),
    "tags that are each used once":
        (PLAYING, "scene:group { tag = 'enemy ' .. n }:remove(); keeper.tag = 'keeper ' .. n"),
    "regions that are each shown once":
        (PLAYING, """local region = { n % 500, n // 500, 1, 1 }
         scene:sprite { image = 'a.png', region = region }:remove()"""),
    "actions stopped in a paused scene":
        (PAUSED, "keeper:stop_actions(); keeper:run(act.delay(1)); keeper:on_tick(print):cancel()"),
    "what is dropped in a covered scene":
        (COVERED, """local node = scene:group(); node.data.n = n; node:run(act.delay(1))
         node:own(scene:after(1, print)); node:own(scene:job { step = print }); node:remove()"""),
}

DOUBLINGS = {
    "scene:after(0, f)": "at most 250000 timers",
    "keeper:run(act.call(f))": "at most 500000 actions",
    "scene:on_tick(f)": "at most 500000 callbacks",
    "tumble.spawn(function() wait(); f() end)": "at most 250000 timers and waits",
    "scene:job { step = function() return 1 end, on_done = f }": "at most 10000 jobs",
}


class GrowthTest(ToolTest):
    def test_memory_stays_level(self):
        self.image("a.png", [[WHITE]], "-scale", "500x500")
        for case, parts in CHURNS.items():
            with self.subTest(case):
                self.write("main.lua", GAME.format(*parts))
                peaks = self.report("run", "--headless", "--ticks", 1300)["state"]
                early, late = peaks["early"], peaks["late"]
                print(f"{early} kB, then {late} kB: {case}")
                # Under 50 bytes for each of 40,000 rounds, which is less than any of them makes.
                self.assertLess(late - early, 2000)

    def stopped(self, code):
        self.write("main.lua", GAME.format(code, ""))
        result = subprocess.run([TUMBLE, "run", "--headless", "--ticks", "100"], env=self.env,
                                cwd=self.folder, preexec_fn=cap_memory, capture_output=True,
                                text=True, timeout=60, check=False)
        self.assertEqual(result.returncode, 1, result.stderr)
        return result.stderr

    @long
    def test_what_doubles_itself_is_stopped_within_1_gb(self):
        for start, limit in DOUBLINGS.items():
            with self.subTest(start):
                said = self.stopped(f"local function f() {start}; {start} end f()")
                # On a slow machine, the watchdog comes first.
                self.assertRegex(said, f"^main.lua:5: .*({limit}|one tick's callbacks).*multiply")
        said = self.stopped("local a = act.delay(1) while a do a = act.sequence { a, a } end")
        self.assertRegex(said, "^main.lua:5: an action can have at most 500000 steps")

    def test_short_callbacks_that_never_let_a_tick_end_are_stopped(self):
        self.assertRegex(self.stopped("keeper:run(act.loop(act.call(function() end), 2e9))"),
                         "^main.lua:5: one tick's callbacks have run for 4 s")
