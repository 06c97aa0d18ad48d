"""A script's values, as they go through the save file, a replay and `--json`."""

import json
import shutil
from pathlib import Path

from tool import ToolTest

GAME = """local any = require "any_value"
local game = tumble.game {{ id = "values", size = {{ 50, 50 }} }}
game:scene("only", function(scene)
  {}
  scene:after(0.05, function() game:quit() end)
end)
"""


class LuaValuesTest(ToolTest):
    def play(self, code, *flags):
        """In a window, as a run without one neither reads nor writes saves."""
        self.env["SDL_VIDEODRIVER"] = "offscreen"
        shutil.copy("tests/lua/any_value.lua", self.folder)
        self.write("main.lua", GAME.format(code))
        return self.report("run", *flags)["state"]

    def test_any_value_is_the_same_after_a_restart_and_in_a_replay(self):
        self.play('game:save("all", any.values(3, 300))')
        check = 'game.state.same = any.is_same(game:saved("all"), any.values(3, 300))'
        self.assertEqual(self.play(check, "--record", "run.json"), {"same": True})
        shutil.rmtree(self.folder / "tumble")
        self.assertEqual(self.play(check, "--replay", "run.json", "--headless"), {"same": True})

    def test_the_file_has_the_documented_forms(self):
        self.play(r"""game:save("all", { 3, 3.0, (1 << 53) + 1, { a = "é" }, 0 / 0, 1 / 0, -1 / 0,
          "\255foo", { "sword", gold = 7 } })""")
        found = json.loads((self.folder / "tumble/values/save.json").read_bytes())["values"]["all"]
        wanted = [3, 3.0, 2**53 + 1, {"a": "é"}, [None, "nan"], [None, "inf"], [None, "-inf"],
                  [None, "bytes", "/2Zvbw=="], [None, "table", 1, "sword", "gold", 7]]
        self.assertEqual(repr(found), repr(wanted))

    def test_a_save_of_version_0_1_0_gives_what_it_gave_then(self):
        self.write("tumble/values/save.json", Path("tests/stored/save-1-script.json").read_bytes())
        check = """game.state.same = any.is_same(game:saved("all"), { best = 460, time = 1.5,
          huge = 1e300, name = "星", flags = { true, false }, empty = {},
          words = { "bytes", "AA==" }, by_level = { ["1"] = -3 } })"""
        self.assertEqual(self.play(check), {"same": True})

    def test_a_large_state_is_printed_whole(self):
        """Were each key looked for among the others, this would be stopped as an endless loop."""
        code = """for n = 1, 100000 do game.state["key" .. n] = n end
          game.state.last = game.summary.key100000
          for _ = 1, 1000 do end"""
        state = self.play(code, "--headless", "--ticks", 1)
        self.assertEqual(state, {"last": 100000, **{f"key{n}": n for n in range(1, 100001)}})
