import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tool import BLUE, RED, TUMBLE, ToolTest, rows_of

GAME = """local game = tumble.game {{ size = {{ 100, 100 }} }}
game:scene("only", function(scene)
  {}
end)
"""
PLINK = Path("examples/lua/plink").resolve()
SHARED = Path("../shared/examples").resolve()


class RunTest(ToolTest):
    def failure(self, code, *flags):
        self.write("main.lua", GAME.format(code))
        result = self.run_tool("run", "--headless", *flags)
        self.assertEqual(result.returncode, 1, result.stderr)
        return result.stderr

    def test_a_project_as_people_save_it_plays_the_same(self):
        self.image("art/dot.png", [[RED]])
        found = []
        for encoding, end, image, number in (("utf-8", "\n", "art/dot.png", "1"),
                                             ("utf-8-sig", "\r\n", "Art/DOT.png", "1.0"),
                                             ("utf-16", "\r\n", "art\\\\dot.PNG", "1")):
            code = f'game.state.size = scene:sprite {{ image = "{image}" }}.size.x .. "é"'
            for name, text in (("main.lua", GAME.format(code)),
                               ("tumble.json", f'{{"format": {number},\n"name": "雨伞",}}')):
                self.write(name, text.replace("\n", end).encode(encoding))
            found.append(self.report("run", "--headless", "--ticks", 3))
        self.assertEqual(found, [{**found[0], "state": {"size": "1.0é"}}] * 3)

    def test_a_file_in_a_legacy_encoding_is_refused_by_its_name_and_line(self):
        for name, code in (("words.lua", 'require "words"'), ("main.lua", ""),
                           ("words.txt", 'game:read_text("words.txt")'),
                           ("glow.glsl", 'game.assets:shader("glow.glsl")'),
                           ("sheet.json", 'scene:sprite { image = "sheet.json#a" }'),
                           ("tumble.json", "")):
            with self.subTest(name):
                self.write("main.lua", GAME.format(code))
                self.write(name, "//\n// 雨伞\n".encode("gbk"))
                result = self.run_tool("run", "--headless", "--ticks", 1)
                self.assertNotEqual(result.returncode, 0)
                self.assertRegex(result.stderr, f"{name}:2: this line is not UTF-8; .*as UTF-8")

    def test_a_character_that_lua_cannot_read_is_named_as_the_cause(self):
        for code in ("print(“hi”)", "print(1，2)", "local\u00a0x = 1", "local café = 1"):
            with self.subTest(code):
                self.write("main.lua", GAME.format(code))
                result = self.run_tool("run", "--headless", "--ticks", 1)
                self.assertRegex(result.stderr, "main.lua:3: .*Lua takes only ASCII")

    def test_a_projects_assets_folder_is_searched(self):
        self.image("assets/dot.png", [[RED] * 3])
        self.image("art/Star.png", [[RED]])
        self.write("main.lua",
                   GAME.format('game.state.width = scene:sprite { image = "dot.png" }.size.x'))
        self.assertEqual(self.report("run", "--headless", "--ticks", 1)["state"], {"width": 3})
        self.write("main.lua", GAME.format('scene:sprite { image = "star.png" }'))
        self.assertIn('star.png: no such asset, there or in assets/; did you mean "art/Star.png"?',
                      self.run_tool("run", "--headless", "--ticks", 1).stderr)

    def test_a_mistake_is_printed_with_its_place(self):
        self.assertIn("main.lua:3: unexpected symbol", self.failure("x = = 1"))
        self.assertRegex(self.failure("scene:after(1, function() wait(1); scene.root.z = {} end)"),
                         "main.lua:3: `z` must be a whole number, not a table\nstack traceback")
        self.assertIn("main.lua:3: an error that is a table", self.failure("error {}"))
        self.assertIn("main.lua:3: `the result` must be",
                      self.failure("scene:job { step = function() end }"))
        self.assertIn("main.lua:3: attempt to compare", self.failure("table.sort { 1, {} }"))
        self.write("main.lua", "local roll = math.random(6)")
        self.assertIn("main.lua:1: the run has no seed", self.run_tool("run", "--headless").stderr)
        self.write("main.lua", "")
        self.assertIn("it made no game", self.run_tool("run", "--headless").stderr)
        self.assert_refused("absent.lua: there is no such file", "run", "absent.lua")

    def test_an_endless_loop_is_stopped_even_inside_pcall_and_coroutines(self):
        said = self.failure("local function spin() while true do end end\n"
                            "while true do pcall(coroutine.wrap(spin)) end")
        self.assertRegex(said, r"main.lua:\d: .*endless loop\?\nstack traceback")
        loops = ["for _ = 1, math.huge do end", "repeat until not scene",
                 "for _ in type, 1 do end",
                 "local function f() return f() end f()"]
        for n, loop in enumerate(loops):
            self.write(f"{n}.lua", GAME.format(loop))
        with ThreadPoolExecutor() as pool:
            results = pool.map(lambda n: self.run_tool("run", f"{n}.lua", "--headless"), range(4))
        for result in results:
            self.assertRegex(result.stderr, r"^\d.lua:3: .*endless loop")

    def test_checking_determinism_names_the_first_tick_that_differs(self):
        said = self.failure("scene:after(1, function() game.state.at = tostring({}) end)",
                            "--check-determinism")
        self.assertIn("first differ at tick 60, in game.state", said)
        said = self.failure("scene:canvas { draw = function() scene.root.x = 1 end }",
                            "--check-determinism")
        self.assertIn("first differ at tick 1, in their nodes", said)
        self.report("run", Path("tests/determinism/lua").resolve(), "--check-determinism",
                    "--ticks", 200, warning="two runs of 200 ticks are the same")

    def test_the_shared_examples_run_unchanged(self):
        if not SHARED.exists():
            self.skipTest("../shared/examples is absent")
        for script in SHARED.glob("*.lua"):
            name = shutil.copy(script, self.folder)
            self.assertEqual(script.read_bytes(), Path("examples/lua", script.name).read_bytes())
            if not name.endswith("_test.lua"):
                report = self.report("run", name, "--headless", "--ticks", 30, warning=None)
                self.assertEqual(report["ticks"], 30)

    def test_each_kind_of_asset_loads_and_a_shader_paints(self):
        shutil.copytree(TUMBLE.parent / "example-assets", self.folder, dirs_exist_ok=True)
        self.image("dot.png", [[RED]])
        self.write("main.lua", GAME.format("""
          local map = scene:tile_map { file = "meadow.tmx", at = { 500, 0 } }
          game.state = { columns = map.cells.x, life = game.assets:emitter("fire.plist").life }
          scene:particles { file = "fire.plist", at = { 900, 900 } }
          scene:label { text = 12, font = "digits.fnt", at = { 900, 900 } }
          scene:sprite { image = "dot.png", at = { 25, 50 }, size = { 50, 100 } }
          local shader = tumble.shader "uniform vec4 to; vec4 effect(vec2 uv) { return to; }"
          shader:set("to", "#0000ff")
          scene:rect { at = { 75, 50 }, size = { 50, 100 } }:set_shader(shader)"""))
        state = self.report("run", "--headless", "--screenshot", self.picture)["state"]
        self.assertEqual(rows_of(self.picture)[50][25::50], [RED, BLUE])
        self.assertEqual(state["columns"], self.report("inspect", "meadow.tmx")["width"])
        self.assertGreater(state["life"]["value"], 0)

    def test_a_level_for_lua_rules_is_solved_shared_and_verified(self):
        level = json.loads((PLINK / "levels/zigzag.json").read_text())
        del level["proof"]
        self.write("level.json", json.dumps(level))
        self.assertEqual(self.run_tool("run", PLINK, "verify", "level.json").returncode, 1)
        self.report("run", PLINK, "solve", "level.json", "--tries", 200, "--out", "won.json",
                    warning=None)
        link = self.run_tool("run", PLINK, "share", "won.json").stdout.strip()
        verdict = self.report("run", PLINK, "verify", link, warning="verified")
        self.assertEqual(verdict["levels"][0]["stars"], 3)

    def test_wrong_missing_and_stale_arguments_give_only_lua_errors(self):
        for source in (TUMBLE.parent / "example-assets", PLINK, Path(__file__).parent / "monkey"):
            shutil.copytree(source, self.folder, dirs_exist_ok=True)
        self.image("dot.png", [[RED]])
        rounds = int(os.environ.get("TUMBLE_MONKEYS", 30))
        definitions = self.run_tool("api").stdout
        self.write("given.lua", f"return {{ rounds = {rounds}, definitions = [=[{definitions}]=]}}")
        result = self.run_tool("test", "monkey_test.lua", "--update")
        said = [line for line in result.stderr.splitlines() if not line.startswith("warning")]
        self.assertEqual((result.returncode, result.stdout.splitlines()[-1]),
                         (0, f"{rounds + 1} passed, 0 failed"), "\n".join(said[:40]))
