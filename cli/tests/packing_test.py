import itertools
import json
import random

from tool import CLEAR, RED, ToolTest, rows_of


class PackingTest(ToolTest):
    def setUp(self):
        super().setUp()
        chance = random.Random(2)
        self.pictures = {}
        for number in range(12):
            width, height, border = chance.randint(1, 25), chance.randint(1, 25), number % 4
            rows = [[(*chance.randbytes(3), 255) for _ in range(width)] for _ in range(height)]
            rows = [[CLEAR] * border + row for row in rows] + [[CLEAR] * (width + border)] * border
            self.pictures[f"{'英雄/' * (number % 2)}run{number}.png"] = rows
        for name, rows in self.pictures.items():
            self.image(f"art/{name}", rows)

    def pages(self, *flags):
        self.report("atlas", "art", "--out", "out/sheet", *flags)
        self.assertEqual(self.report("inspect", "out/sheet.json")["frames"], len(self.pictures))
        tree = json.loads((self.folder / "out/sheet.json").read_text(encoding="utf-8"))
        pages = tree.get("textures") or [{**tree["meta"], **tree}]
        return [(rows_of(self.folder / "out" / page["image"]), page["frames"]) for page in pages]

    def test_each_picture_can_be_put_back_together_from_several_pages(self):
        pages = self.pages("--max-size", 40)
        self.assertGreater(len(pages), 2)
        found = {}
        for page, frames in pages:
            self.assertLessEqual(max(len(page), len(page[0])), 40)
            for name, frame in frames.items():
                box, kept, size = frame["frame"], frame["spriteSourceSize"], frame["sourceSize"]
                rows = found[name] = [[CLEAR] * size["w"] for _ in range(size["h"])]
                for y, x in itertools.product(range(box["h"]), range(box["w"])):
                    rows[kept["y"] + y][kept["x"] + x] = page[box["y"] + y][box["x"] + x]
                self.assertEqual(frame["trimmed"], rows[0][:2] == [CLEAR] * 2)
        self.assertEqual(found, self.pictures)

    def test_edges_are_extruded_and_kept_apart(self):
        [(page, frames)] = self.pages("--extrude", 3, "--padding", 5, "--no-trim")
        boxes = [frame["frame"] for frame in frames.values()]
        for box in boxes:
            right = box["x"] + box["w"] - 1
            self.assertEqual(page[box["y"] - 3][right + 3], page[box["y"]][right])
        for a, b in itertools.combinations(boxes, 2):
            gap = max(max(a[p] - b[p] - b[s], b[p] - a[p] - a[s]) for p, s in ("xw", "yh"))
            self.assertGreaterEqual(gap, 3 + 5 + 3)

    def test_packing_again_changes_nothing_even_beside_its_own_output(self):
        def pack():
            files = self.report("atlas", "art/", "--out", "art/sheet.json")["files"]
            return [((self.folder / f).read_bytes(), (self.folder / f).stat().st_mtime_ns)
                    for f in files]
        first = pack()
        self.assertEqual(pack(), first)

    def test_mistakes_are_refused_and_no_picture_is_lost(self):
        self.assert_refused("nowhere: there is no such folder", "atlas", "nowhere", "--out", "a")
        self.assert_refused("do not fit on a page of 20", "atlas", "art", "--out", "a",
                            "--max-size", 20)
        self.assert_refused("--padding takes a whole number", "atlas", "art", "--out", "a",
                            "--padding", "x")
        self.assert_refused("run0.png: atlas would overwrite", "atlas", "art", "--out",
                            "art/run0")
        self.write("art/broken.png", self.image("a.png", [[RED]]).read_bytes()[:40])
        self.assert_refused("broken.png: the image is damaged", "atlas", "art", "--out", "a")

    def test_only_an_earlier_atlas_is_replaced(self):
        def contents():
            return {path: path.read_bytes() for path in self.folder.rglob("*.*")}
        self.image("hero.png", [[RED]])
        self.image("paged-1.png", [[RED]])
        self.write("level.json", '{"format": 1, "game": "rope"}')
        self.write("theirs.json", '{"frames": {}, "meta": {"app": "aseprite"}}')
        self.write("art/run0.json", "{}")
        self.report("atlas", "art", "--out", "repainted")
        self.image("repainted.png", [[RED]])
        self.report("atlas", "art", "--out", "first")
        self.image("copy.png", [[RED]])
        self.write("copy.json", (self.folder / "first.json").read_bytes())
        before = contents()
        for out, lost, *flags in (("hero", "hero.png"), ("paged", "paged-1.png", "--max-size", 40),
                                  ("level", "level.json"), ("theirs.png", "theirs.json"),
                                  ("art/run0", "run0.json"), ("repainted", "repainted.png"),
                                  ("copy", "copy.png")):
            with self.subTest(out):
                self.assert_refused(f"{lost}: atlas would overwrite", "atlas", "art", "--out", out,
                                    *flags)
        self.assertTrue(contents() == before)

    def test_an_atlas_among_its_images_drops_its_old_pages_and_keeps_images_named_like_them(self):
        self.report("atlas", "art", "--out", "art/sheet", "--max-size", 40)
        self.image("art/sheet-99.png", [[RED]])
        self.assertEqual(self.report("atlas", "art", "--out", "art/sheet")["frames"], 13)
        self.assertEqual(sorted(path.name for path in self.folder.glob("art/sheet*")),
                         ["sheet-99.png", "sheet.json", "sheet.png"])
