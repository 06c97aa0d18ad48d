import subprocess

from tool import BLUE, RED, ToolTest

GAME = """local game = tumble.game { size = { 40, 40 } }
game:scene("only", function() print "started" end)
"""
RUN = ("run", "--headless", "--ticks", 1)


class OutputsTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("main.lua", GAME)
        self.write("main_test.lua", 'tumble.test("loads", function(t) t:load "main.lua" end)')
        self.image("dot.png", [[BLUE]])

    def test_a_command_replaces_its_own_output_and_no_other_file(self):
        commands = {"replay.json": (*RUN, "--record"), "shot.png": (*RUN, "--screenshot"),
                    "preview.png": ("inspect", "dot.png", "--png"),
                    "report.xml": ("test", "--junit")}
        for name, command in commands.items():
            self.write(name, "")
            for out in (name, name, "/dev/null"):
                self.report(*command, out, warning=None)
        self.image("hero.png", [[RED]])
        self.write("level.json", '{"format": 1, "game": "rope"}')
        self.write("theirs.xml", '<?xml version="1.0"?>\n<testsuite name="pytest"/>')
        (self.folder / "link.json").symlink_to("main.lua")
        subprocess.run(["convert", "shot.png", "-negate", "edited.png"], cwd=self.folder,
                       check=True)
        others = ["main.lua", "hero.png", "level.json", "theirs.xml", "link.json", "edited.png"]
        before = {name: (self.folder / name).read_bytes() for name in [*commands, *others]}
        for own, command in commands.items():
            for name in before.keys() - {own}:
                with self.subTest(command=command, file=name):
                    self.assert_refused(f"{name}: {command[-1]} would overwrite", *command, name)
        self.assertTrue(before == {name: (self.folder / name).read_bytes() for name in before})

    def test_two_outputs_cannot_share_a_name(self):
        self.assert_refused("would overwrite", *RUN, "--record", "a", "--screenshot", "./a")

    def test_updating_screenshots_keeps_a_picture_that_is_none(self):
        self.write("main_test.lua",
                   'tumble.test("looks", function(t) t:load "main.lua"; t:screenshot "a" end)')
        for _ in range(2):
            self.report("test", "--update", warning=None)
        mine = self.image("screenshots/a.png", [[RED]])
        before = mine.read_bytes()
        self.assertIn("--update would overwrite", self.run_tool("test", "--update").stderr)
        self.assertEqual(mine.read_bytes(), before)
