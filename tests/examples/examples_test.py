"""Plays each C++ example, and looks in its picture for what its source says will be there."""

import json
import subprocess
from pathlib import Path

from tool import TUMBLE, ToolTest, rgba

PAPER, INK, RED, ORANGE, YELLOW = "#f3e9d2", "#29335c", "#e4572e", "#f3a712", "#f9d44f"
GREEN, SKY, BROWN, CREAM, CORAL = "#7cc576", "#5fb0e5", "#8a6f4d", "#fffdf6", "#ee6352"
# Pictures are taken at this share of the design size, and replays count eighths of a pixel.
SCALE, STEPS = 0.5, 8


def tap(tick, x, y):
    return drag(tick, (x, y))


def drag(tick, *points):
    kinds = ["down", *["move"] * (len(points) - 1), "up"]
    return [[tick + i, kind, 0, x * STEPS, y * STEPS]
            for i, (kind, (x, y)) in enumerate(zip(kinds, [*points, points[-1]]))]


def hold(tick, key, ticks=1):
    return [[tick, "key_down", key], [tick + ticks, "key_up", key]]


class Picture:
    """Its places are in design pixels, with y up. A box is left, bottom, right and top."""

    def __init__(self, path, report):
        (self.width, self.height), self.data = rgba(path)
        self.state = report["state"]

    def pixel(self, x, y):
        start = 4 * ((self.height - 1 - y) * self.width + x)
        return self.data[start:start + 3]

    def at(self, x, y):
        return "#" + self.pixel(int(x * SCALE), int(y * SCALE)).hex()

    def places(self, color, *box, tolerance=24):
        r, g, b = bytes.fromhex(color[1:])
        left, bottom, right, top = (int(side * SCALE) for side in box)
        return [(x / SCALE, y / SCALE) for y in range(bottom, top) for x in range(left, right)
                for p in [self.pixel(x, y)]
                if abs(p[0] - r) + abs(p[1] - g) + abs(p[2] - b) <= tolerance]

    def span(self, color, *box):
        """The width of what has about this colour, such as a line of text."""
        columns = [x for x, _ in self.places(color, *box, tolerance=150)]
        return max(columns) - min(columns) if columns else 0


class ExamplesTest(ToolTest):
    def run_example(self, name, *args):
        program = TUMBLE.with_name(f"example-{name}")
        result = subprocess.run([program, "--headless", "--json", *args],
                                env=self.env, cwd=self.folder, capture_output=True, text=True,
                                check=False)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return json.loads(result.stdout)

    def play(self, ticks, *inputs):
        """Runs the example that the test is named after."""
        name = self.id().split(".test_")[1].split("__")[0]
        path = self.folder / "replay.json"
        if not path.exists():
            self.run_example(name, "--ticks", "0", "--record", path)
        replay = json.loads(path.read_text())
        view = replay["input"][0]
        rows = [view, *(row for rows in inputs for row in rows)]
        path.write_text(json.dumps({**replay, "ticks": ticks, "hash": "", "input": rows}))
        size = "x".join(str(round(side / STEPS * SCALE)) for side in view[4:6])
        self.picture.unlink(missing_ok=True)
        report = self.run_example(name, "--replay", path, "--size", size,
                                  "--screenshot", self.picture)
        return Picture(self.picture, report)

    def test_that_each_example_is_played_here(self):
        played = {name[5:].split("__")[0] for name in dir(self) if name.startswith("test_")}
        self.assertEqual({path.stem for path in Path("examples").glob("*.cpp")} - played, set())

    def test_actions__squares_cross_in_a_second_and_a_half_and_next_shows_the_pulse(self):
        crossed = self.play(100)
        self.assertEqual([crossed.at(650, 520 - 85 * row) for row in range(5)], [ORANGE] * 5)
        self.assertEqual(self.play(64, tap(1, 400, 70)).at(650, 520), PAPER)

    def test_atlas__shows_both_blobs_and_a_tap_wakes_the_sleeper(self):
        asleep, awake = (self.play(14, *taps) for taps in ([], [tap(1, 100, 100)]))
        self.assertTrue(asleep.places(GREEN, 170, 150, 330, 350))
        sleeper = (GREEN, 420, 150, 580, 350)
        self.assertTrue(asleep.places(*sleeper))
        self.assertNotEqual(asleep.places(*sleeper), awake.places(*sleeper))

    def test_blend_and_clip__blends_inside_each_window_alone(self):
        picture = self.play(0)
        # All three discs cover a window's middle: the last one, their sum and their product.
        self.assertEqual([picture.at(200, 620), picture.at(550, 620)], ["#3050d0", "#ffffff"])
        self.assertLess(max(bytes.fromhex(picture.at(200, 240)[1:])), 16)
        self.assertEqual([picture.at(200 + x, 620) for x in (130, 160)], ["#3050d0", PAPER])

    def test_cameras__follow_the_sun_and_draw_a_map_that_marks_it(self):
        picture = self.play(60)
        self.assertTrue(picture.places(YELLOW, 350, 470, 400, 530))
        self.assertTrue(picture.places(CORAL, 460, 710, 720, 970))
        self.assertFalse(picture.places(CORAL, 250, 380, 500, 620))

    def test_car__drives_away_from_the_wall_with_the_camera_following(self):
        wall = ("#669b5b", 0, 600, 300, 700)
        self.assertTrue(self.play(90).places(*wall))
        driven = self.play(200, hold(1, "right", 199))
        self.assertFalse(driven.places(*wall))
        self.assertTrue(driven.places(RED, 400, 160, 800, 360))

    def test_controls__dim_the_sun(self):
        sun = (YELLOW, 330, 770, 420, 850)
        self.assertTrue(self.play(1).places(*sun))
        self.assertFalse(self.play(30, tap(20, 570, 400)).places(*sun))

    def test_draw__lets_a_line_fall_to_the_ground(self):
        picture = self.play(180, drag(1, (620, 900), (660, 900), (700, 900)))
        self.assertAlmostEqual(picture.span(INK, 600, 100, 750, 116), 88, delta=10)
        self.assertFalse(picture.places(INK, 600, 880, 750, 920))

    def test_hello__drops_a_ball_and_counts_it(self):
        label = (INK, 0, 1170, 750, 1230)
        falling, caught = (self.play(ticks, tap(1, 600, 700)) for ticks in (32, 90))
        self.assertEqual(falling.at(600, 700 - 980 * 0.5 ** 2 / 2), RED)
        self.assertFalse(caught.places(RED, 560, 0, 640, 700))
        self.assertAlmostEqual(caught.span(*label) / falling.span(*label),
                               len("Caught 1") / len("Tap to drop a ball"), delta=0.1)

    def test_job__counts_a_little_at_a_time(self):
        label = (INK, 0, 100, 750, 160)
        early, later = (self.play(2, [[1, "job", 0, steps]]) for steps in (1, 2500))
        self.assertAlmostEqual(later.span(*label) / early.span(*label),
                               len("13%: 96469 primes") / len("0%: 95 primes"), delta=0.15)

    def test_list__asks_before_it_plays_a_level(self):
        title = (INK, 0, 1210, 750, 1290)
        before = self.play(1)
        self.assertEqual(before.at(70, 1120), SKY)
        self.assertEqual(self.play(60, tap(20, 130, 870)).at(375, 667), CREAM)
        after = self.play(120, tap(20, 130, 870), hold(60, "enter"))
        self.assertEqual(after.at(70, 1120), SKY)
        self.assertNotEqual(after.places(*title), before.places(*title))

    def test_mover__runs_to_the_pillar_and_jumps_from_the_floor(self):
        self.assertEqual(self.play(60, hold(1, "right", 59)).at(6 * 32 - 12, 47), RED)
        self.assertTrue(self.play(16, hold(5, "space", 11)).places(RED, 66, 70, 94, 200))

    def test_particles__burn_orbit_and_burst(self):
        picture = self.play(60, tap(54, 550, 130))
        for box in ((180, 200, 220, 240), (340, 300, 700, 660), (520, 100, 580, 160)):
            self.assertLess(len(picture.places("#1c1f33", *box)),
                            0.98 * (box[2] - box[0]) * (box[3] - box[1]) * SCALE ** 2)
        self.assertEqual(picture.at(60, 700), "#1c1f33")

    def test_path__goes_through_the_gap_until_taps_wall_it_up(self):
        gap = (RED, 600, 525, 750, 600)
        self.assertTrue(self.play(1).places(*gap))
        shut = self.play(20, *(tap(1 + 4 * i, x, 560) for i, x in enumerate((640, 640, 710, 710))))
        self.assertEqual([shut.at(637, 562), shut.at(712, 562), shut.at(37, 37)], [INK, INK, CREAM])

    def test_preload__goes_on_to_the_loaded_scene(self):
        self.assertFalse(self.play(0).places(YELLOW, 340, 350, 410, 410))
        self.assertTrue(self.play(10, [[1, "job", 0, 100]]).places(YELLOW, 340, 350, 410, 410))

    def test_rope__holds_the_candy_until_a_swipe_cuts_both_ropes(self):
        high = (RED, 100, 850, 500, 1100)
        self.assertTrue(self.play(90).places(*high))
        self.assertFalse(self.play(90, drag(1, (20, 1150), (500, 1150))).places(*high))

    def test_script__hits_the_slime_twice_a_second(self):
        label = (INK, 0, 600, 750, 730)
        first, second, third = (self.play(ticks).places(*label) for ticks in (1, 29, 32))
        self.assertTrue(first)
        self.assertEqual(first, second)
        self.assertNotEqual(second, third)

    def test_shader__turns_the_sun_grey(self):
        self.assertEqual(self.play(1).at(375, 610), YELLOW)
        grey = round(0.3 * 0xf9 + 0.6 * 0xd4 + 0.1 * 0x4f)
        self.assertTrue(self.play(30, tap(20, 375, 110))
                        .places("#" + f"{grey:02x}" * 3, 370, 605, 380, 615, tolerance=6))

    def test_text__wraps_within_its_width_and_shows_each_font(self):
        picture = self.play(120)
        self.assertTrue(picture.places(YELLOW, 480, 860, 650, 940))
        for bottom, top in ((660, 780), (460, 580)):
            self.assertTrue(550 < picture.span(INK, 0, bottom, 750, top) <= 650)
        self.assertTrue(picture.places(CORAL, 560, 300, 700, 380))
        self.assertGreater(picture.span(INK, 0, 80, 750, 240), 500)

    def test_text_field__greets_the_name_that_is_typed(self):
        picture = self.play(30, tap(20, 375, 180), [[23, "edit", 3, 3, 0, 0, "Ada"]],
                            hold(25, "enter"))
        self.assertEqual(picture.state, {"name": "Ada"})

    def test_tile_map__rolls_the_ball_through_the_coins(self):
        coins = (YELLOW, 320, 128, 512, 192)
        self.assertTrue(self.play(1).places(*coins))
        later = self.play(70)
        self.assertEqual(later.at(500, 630), "#e3f1fa")
        self.assertFalse(later.places(YELLOW, 100, 128, 380, 192))
