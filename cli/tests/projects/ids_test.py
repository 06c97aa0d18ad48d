import json
import subprocess

from tool import ToolTest

COUNTER = """local game = tumble.game {{ size = {{ 40, 40 }}, {} }}
game:scene("only", function(scene)
  game.state.launches = (game:saved "launches" or 0) + 1
  game:save("launches", game.state.launches)
  scene:on_tick(function() game:quit() end)
end)
"""


class IdsTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.env["SDL_VIDEODRIVER"] = "offscreen"

    def launches(self, project, *flags):
        return self.report("run", project, *flags, warning=None)["state"]["launches"]

    def store(self, game, launches):
        self.write(f"tumble/{game}/save.json",
                   json.dumps({"format": 1, "values": {"launches": launches}}))

    def pack(self, project):
        self.report("pack", project, "--target", "linux", "--out", "out", warning=None)

    def test_new_projects_of_one_name_have_saves_of_their_own(self):
        self.store("game", 40)
        for project in ("a/game", "b/game"):
            self.run_tool("new", project)
            self.write(f"{project}/main.lua", COUNTER.format(""))
        self.assertEqual([self.launches(f"{each}/game") for each in "aab"], [1, 2, 1])

    def test_saves_and_replays_outlast_a_new_folder_and_title(self):
        self.write("old/main.lua", COUNTER.format('title = "First"'))
        self.store("First", 40)
        self.launches("old", "--headless", "--record", "replay.json")
        self.assertFalse((self.folder / "old/tumble.json").exists())
        self.assertEqual(self.launches("old"), 41)
        (self.folder / "old").rename(self.folder / "new")
        self.write("new/main.lua", COUNTER.format('title = "Second"'))
        self.assertEqual(self.launches("new"), 42)
        self.assertEqual(self.launches("new", "--headless", "--replay", "replay.json"), 1)

    def test_a_pack_keeps_the_id_of_earlier_packs_through_a_new_name(self):
        self.write("old/main.lua", COUNTER.format('title = "First"'))
        self.store("old", 40)
        self.pack("old")
        (self.folder / "old").rename(self.folder / "new")
        self.pack("new")
        said = subprocess.check_output([self.folder / "out/old", "--json"], env=self.env)
        self.assertEqual(json.loads(said)["state"]["launches"], 41)

    def test_projects_in_folders_of_one_name_keep_their_saves_apart(self):
        self.store("game", 40)
        self.write("a/game/main.lua", 'require "start"')
        self.write("a/game/start.lua", COUNTER.format('title = "First"'))
        self.write("b/game/main.lua", COUNTER.format(""))
        self.assertEqual([self.launches(f"{each}/game") for each in "abab"], [1, 41, 2, 42])
        self.assertEqual(json.loads((self.folder / "a/game/tumble.json").read_text())["id"],
                         "First")

    def test_a_new_id_starts_from_a_copy_of_the_saves_of_a_former_one(self):
        self.store("game", 40)
        self.write("b/game/main.lua", COUNTER.format(""))
        self.write("a/game/main.lua", COUNTER.format(""))
        self.launches("a/game", "--headless", "--record", "replay.json")
        self.write("a/game/tumble.json", json.dumps(
            {"format": 1, "name": "Game", "id": "own", "former_ids": ["unused", "game"]}))
        self.assertEqual([self.launches(f"{each}/game") for each in "aab"], [41, 42, 41])
        self.assertEqual(self.launches("a/game", "--headless", "--replay", "replay.json"), 1)

    def test_a_pack_adds_the_id_to_a_project_file_and_keeps_the_rest(self):
        self.write("game/main.lua", COUNTER.format(""))
        path = self.write("game/tumble.json", '{\n\t"format": 1,\n\t"name": "Big Top" // ok\n}\n')
        self.pack("game")
        self.assertEqual(path.read_text(),
                         '{\n\t"format": 1,\n\t"name": "Big Top", // ok\n\t"id": "Big-Top"\n}\n')

    def test_a_very_long_chinese_name_saves(self):
        for name, counts in (("糖" * 60 + "一", [1, 2]), ("糖" * 60 + "二", [1]), ("糖" * 40, [41])):
            self.store(("糖" * 40).encode().hex(), 40)
            self.write("game/main.lua", COUNTER.format(""))
            self.write("game/tumble.json", json.dumps({"format": 1, "name": name}))
            self.assertEqual([self.launches("game") for _ in counts], counts)
        self.write("game/tumble.json", json.dumps({"format": 1, "name": "糖" * 60}))
        self.pack("game")
