import array
import json

from display import OnDisplay
from running import ARCADE, ArcadeTest


class WindowTest(OnDisplay, ArcadeTest):
    def test_an_editor_that_is_killed_has_saved_each_edit_and_a_copied_link_pastes_back(self):
        path, save = self.folder / "replay.json", self.folder / "tumble/tumble-arcade/save.json"
        self.env["XDG_DOWNLOAD_DIR"] = str(self.folder / "downloads")

        def kept():
            values = json.loads(save.read_text())["values"].values() if save.exists() else []
            return sorted((each for each in values if isinstance(each, dict)),
                          key=lambda level: level["order"])

        game = self.start([ARCADE, "edit", "rope", "--size", "375x667", "--record", path])
        self.wait_for(path.exists)
        window = self.xdotool("search --sync --onlyvisible --name Tumble")
        self.xdotool(f"windowfocus --sync {window} sleep 0.5 key 3")
        self.xdotool(f"sleep 0.2 mousemove --window {window} 175 320 click 1 sleep 0.2 key s")
        self.wait_for(lambda: kept() and kept()[0]["stars"] == 1)
        picture = f"sleep 0.7 mousemove --window {window} 298 196 click 1"
        self.xdotool(f"key l {picture} {picture} sleep 0.5 mousemove --window {window} 298 140")
        self.xdotool("click 1 sleep 0.5 key ctrl+v")
        self.wait_for(lambda: len(kept()) == 2)
        game.kill()

        own, received = kept()
        self.assertEqual(own["level"]["pieces"][3]["type"], "star")
        self.assertEqual((received["received"], received["level"]), (True, own["level"]))
        self.assertEqual(sorted(file.name for file in (self.folder / "downloads").iterdir()),
                         ["level (2).png", "level.png"])

    def test_a_cpp_game_pauses_and_steps_on_and_back(self):
        def ticks_after(keys):
            played = self.folder / "played.json"
            self.report("breakout", "--headless", "--ticks", 200, "--record", played)
            game = self.start([ARCADE, "--dev-replay", played, "--dev-pause", "100", "--json",
                               "--size", "200x300"])
            for key in keys:
                window = self.xdotool("search --sync --onlyvisible --name Tumble")
                self.xdotool(f"windowfocus --sync {window} sleep 0.5 key {key} sleep 1.5")
            game.terminate()
            return json.loads(game.stdout.read())["ticks"]

        self.assertEqual(ticks_after(["F8", "F8", "F7"]), 101)
        self.assertGreater(ticks_after(["F6"]), 110)

    def test_a_real_game_saves_sounds_and_replays_to_one_hash_at_every_rate(self):
        path, sound = self.folder / "replay.json", self.folder / "sound.raw"
        save = self.folder / "tumble/tumble-arcade/save.json"
        self.env.update(SDL_AUDIODRIVER="disk", SDL_AUDIO_DISK_OUTPUT_FILE=str(sound))
        game = self.start([ARCADE, "breakout", "--size", "200x300", "--record", path, "--json"])
        self.wait_for(path.exists)
        window = self.xdotool("search --sync --onlyvisible --name Tumble")
        self.xdotool(f"windowfocus --sync {window} windowsize --sync {window} 500 250 sleep 0.5")
        self.xdotool(f"mousemove --window {window} 250 200 click 1")
        # The ball's first life is saved as it ends. The paddle hides at the left.
        self.xdotool(f"sleep 0.2 mousemove --window {window} 5 200")
        self.wait_for(save.exists)
        self.xdotool(f"mousemove --window {window} 280 200 sleep 0.5 key p sleep 0.5")
        game.terminate()
        played = json.loads(game.stdout.read())

        self.assertEqual(played["state"]["phase"], "paused")
        # The window's 250 pixels of height show 750, in which the field's 1,200 take 734.
        self.assertEqual(played["state"]["paddle"], round(375 + 30.5 * 3 * 1200 / 734))
        self.assertEqual(json.loads(save.read_text())["values"]["breakout/best"],
                         [played["state"]["score"]])
        self.assertTrue(0.2 < max(array.array("f", sound.read_bytes())) < 1)

        saved_at = save.stat().st_mtime_ns
        for hz in (30, 60, 144, 240):
            for mode in (["--headless"], ["--size", "100x150"]):
                with self.subTest(hz=hz, mode=mode):
                    replayed = self.report("--replay", path, "--hz", hz, *mode)
                    self.assertEqual({**replayed, "draw_calls": 0}, {**played, "draw_calls": 0})
        self.assertEqual(save.stat().st_mtime_ns, saved_at)
