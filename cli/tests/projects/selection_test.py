import json
import random
import subprocess

from tool import RED, ToolTest

GAME = """local game = tumble.game {{ size = {{ 40, 40 }}, {settings} }}
game:scene("only", function(scene)
  {code}
end)
"""


class SelectionTest(ToolTest):
    """Which of a project's files `tumble pack` ships."""

    def setUp(self):
        super().setUp()
        self.env["XDG_CONFIG_HOME"] = str(self.folder / "settings")
        self.dot = self.image("dot.png", [[RED]]).read_bytes()
        self.game()

    def game(self, code="", settings="", **fields):
        self.write("game/main.lua", GAME.format(code=code, settings=settings))
        self.write("game/tumble.json",
                   json.dumps({"format": 1, "name": "Game", "id": "game", **fields}))

    def add(self, *names):
        for name in names:
            self.write(f"game/{name}", self.dot if name.endswith(".png") else "return {}")

    def shipped(self):
        self.left_out = self.report("pack", "game", "--target", "linux", "--out", "out",
                                    warning=None)["left_out"]
        data = self.folder / "out/data"
        names = {path.relative_to(data).as_posix() for path in data.rglob("*") if path.is_file()}
        return names - {"main.lua", "tumble.json", "tumble/icon.png"}

    def assert_plays_the_same(self):
        packed = subprocess.check_output([self.folder / "out/game", "--headless", "--json"],
                                         cwd="/")
        self.assertEqual(json.loads(packed), self.report("run", "game", "--headless"))

    def test_what_no_game_loads_is_left_out_and_listed(self):
        private = ["release.keystore", "id_rsa", "AuthKey.p8", "notes.txt", "art/hero.psd",
                   "package.json", "Google.plist", "App.tsx", "secrets.json", "art/draft.png"]
        self.add(*private, "node_modules/a/b.png", ".env", "art/hero.png", "art/OFL.txt")
        self.write("game/.gitignore", "secrets.json\ndraft*")
        self.write("game/level.json", '{"format": 1, "game": "rope"}')
        self.write("game/sheet.json", '{"frames": {}}')
        self.write("home/photo.png", self.dot)
        (self.folder / "game/home").symlink_to("../home")
        (self.folder / "game/photo.png").symlink_to("../home/photo.png")
        (self.folder / "game/art/round").symlink_to("..")
        self.game('local a, b = "n", "art/" .. game.ticks .. ".png" -- See "notes.txt".')
        self.assertEqual(self.shipped(),
                         {"art/hero.png", "art/OFL.txt", "level.json", "sheet.json"})
        self.assertEqual(set(self.left_out),
                         {*private, "node_modules/", ".env", ".gitignore", "home/", "photo.png"})
        said = self.run_tool("pack", "game", "--target", "linux").stdout
        self.assertIn("Left out (ignored by Git):\n  art/draft.png\n  secrets.json\n", said)

    def test_what_the_game_names_is_shipped_wherever_it_is(self):
        used = {"hit_test.lua", "build/menu.lua", "ui/screenshots/a.png", "screenshots/b.png",
                "made/hero-hd.png", "made/frames/c.png", "story.txt", "levels/12.csv",
                "lang/zh.json", "index.json", "text/named by index.dat"}
        self.add(*used, "screenshots/menu.png", "levels/notes.txt", "lang.json")
        self.write("game/index.json", '{"first": "text/named by index.dat"}')
        self.write("game/main_test.lua", 'tumble.test("loads", function(t) t:load "main.lua" end)')
        self.write("game/.gitignore", "/made/")
        self.write("shared/d.png", self.dot)
        (self.folder / "game/art").symlink_to("../shared")
        self.game("""require "hit_test"; require "build.menu"
          for _, image in ipairs { "ui/screenshots/a.png", "Screenshots/b.png", "made/hero.png",
                                   "made/frames/" .. ("C"):lower() .. ".png", 'art/d.png' } do
            scene:sprite { image = image }
          end
          local function later(n, tongue)
            return [[story.txt]], "levels/" .. n .. ".csv", ("lang/%s.json"):format(tongue),
              "index.json"
          end""")
        self.assertEqual(self.shipped(), used | {"art/d.png"})
        self.assert_plays_the_same()
        self.assertEqual(self.report("test", "game", warning=None)["passed"], 1)

    def test_a_packed_game_reads_its_text_from_any_folder(self):
        self.write("game/story.txt", "Once")
        self.game('game.state.story = game:read_text "story.txt"')
        self.shipped()
        packed = subprocess.check_output([self.folder / "out/game", "--headless", "--json"],
                                         cwd="/")
        self.assertEqual(json.loads(packed)["state"], {"story": "Once"})

    def test_names_start_from_the_games_own_folder_of_assets(self):
        self.add("media/ui/a.png", "media/b.png", "media/hd/c.png", "media/tiles/t.png")
        self.write("game/media/tiles/sheet.json", json.dumps(
            {"frames": {"t": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
             "meta": {"image": "t.png"}}))
        self.write("game/.gitignore", "media")
        self.game("""for _, image in ipairs { "ui/a.png", "b.png", "c.png", "tiles/sheet.json#t" }
          do
            scene:sprite { image = image }
          end""", 'assets = "media"', atlases=["media"])
        self.assertEqual(self.shipped(), {
            "media/ui/tumble-atlas.json", "media/ui/tumble-atlas.png", "media/b.png",
            "media/hd/c.png", "media/tiles/sheet.json", "media/tiles/t.png"})
        self.assert_plays_the_same()

    def test_a_secret_that_the_game_names_needs_its_authors_word(self):
        self.add("keys.lua")
        self.write("game/.gitignore", "keys.lua")
        self.game('pcall(require, "keys")')
        self.assert_refused('keys.lua: .* ignored by Git.* "include"', "pack", "game", "--target",
                            "linux")
        self.game('pcall(require, "keys")', include=["keys.lua"])
        self.assertEqual(self.shipped(), {"keys.lua"})
        self.game('pcall(require, "keys")', exclude=["keys.lua"])
        self.assertEqual(self.shipped(), set())

    def test_a_file_out_of_a_packs_reach_is_refused(self):
        for code, settings in (('scene:sprite { image = "../dot.png" }', ""),
                               ("", 'assets = ".."')):
            self.game(code, settings)
            self.assert_refused("could not reach", "pack", "game", "--target", "linux")

    def test_the_project_file_takes_globs(self):
        self.add("a.dat", "deep/er/b.DAT", "data/c.bin", "data/keys.bin", "made/d.bin",
                 "raw[1].png",
                 "art/x_old.png", "art/x.png", "art/deep/y_old.png", "deep/art/z.png", "art2/a.png")
        self.write("game/.gitignore", "keys.*\nmade")
        self.game(include=["*.dat", "data", "made/*.bin"],
                  exclude=["art\\**\\?_old.png", "raw[1].png", "Art2/"])
        self.assertEqual(self.shipped(), {"a.dat", "deep/er/b.DAT", "data/c.bin", "made/d.bin",
                                          "art/x.png", "deep/art/z.png"})

    def test_the_files_that_are_ignored_are_those_that_git_ignores(self):
        def git(*args):
            return subprocess.check_output(["git", "-c", "core.quotePath=false", *args], text=True,
                                           cwd=self.folder, env={**self.env, "HOME": "/absent"})
        chance = random.Random(1)
        folders = ["", "a/", "b/", "a/a/", "a/b/", "b/a/b/"]
        self.add(*(f"{folder}{name}.png" for folder in folders for name in ("a", "ab", "c d", "#")))
        git("init", "--quiet")
        parts = ["a", "b", "**", "a*", "?.png", "*b.png", "[!a]*.png", "[a-c].png", "c\\ d.png",
                 "\\#.png"]

        def rules(start):
            return "".join(chance.choice(["", "", "!"]) + chance.choice(["", start])
                           + "/".join(chance.sample(parts, chance.randint(1, 2)))
                           + chance.choice(["", "", "/", "  "]) + chance.choice(["\n", "\r\n"])
                           for _ in range(2)) + "# a\n!main.lua\n!/game/\n"
        for _ in range(6):
            for name in (".gitignore", ".git/info/exclude", "settings/git/ignore"):
                self.write(name, rules("game/"))
            for name in ("game/.gitignore", "game/a/.gitignore"):
                self.write(name, rules("/"))
            kept = git("ls-files", "--others", "--exclude-standard", "game/*.png").splitlines()
            self.assertEqual({f"game/{name}" for name in self.shipped()}, set(kept))
        self.write(".gitignore", "game\n*.png")
        self.write("game/.gitignore", "")
        self.assertIn("a.png", self.shipped())
