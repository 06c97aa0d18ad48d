import base64
import gzip
import json
import os
import random
import shutil
import struct
import subprocess
import unittest
import zlib

from tool import BLUE, CLEAR, GREEN, RED, WHITE, ToolTest, share_unlike

ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
TILESET = '<tileset {} tilewidth="2" tileheight="2"><image source="{}"/></tileset>'
CELLS = [1, 0, 1 | ACROSS, 1 | DOWN, 1 | DIAGONAL, 2]
PICTURE = [[RED, GREEN, CLEAR, CLEAR, GREEN, RED], [BLUE, WHITE, CLEAR, CLEAR, WHITE, BLUE],
           [BLUE, WHITE, RED, BLUE, RED, RED], [RED, GREEN, GREEN, WHITE, RED, RED]]


def packed(compression):
    data = struct.pack("<6I", *CELLS)
    # A zstd frame of one raw block.
    zstd = b"\x28\xb5\x2f\xfd\x20\x18" + (len(data) << 3 | 1).to_bytes(3, "little") + data
    return base64.b64encode({"": data, "zlib": zlib.compress(data), "gzip": gzip.compress(data),
                             "zstd": zstd}[compression]).decode()


def tmx(data=f'<data encoding="csv">{",".join(map(str, CELLS))}</data>',
        tileset=TILESET.format('firstgid="1"', "tiles.png"), size='width="3" height="2"'):
    return (f'<?xml version="1.0"?>\n<map {size} tilewidth="2" tileheight="2">\n{tileset}\n'
            f'<layer name="ground" {size}>\n{data}</layer></map>\n')


class MapsTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.tiles = self.image("tiles.png", [[RED, GREEN, RED, RED], [BLUE, WHITE, RED, RED]])

    def test_every_encoding_gives_the_same_picture(self):
        files = [tmx(), tmx("<data>" + "".join(f'<tile gid="{c}"/>' for c in CELLS) + "</data>")]
        layers = [{"data": CELLS}]
        for kind in ("", "zlib", "gzip", "zstd"):
            tag = f'<data encoding="base64" compression="{kind}">'
            files.append(tmx(f"{tag}\n {packed(kind)}\n</data>"))
            layers.append({"data": packed(kind), "encoding": "base64", "compression": kind})
        files += [json.dumps({
            "width": 3, "height": 2, "tilewidth": 2, "tileheight": 2,
            "tilesets": [{"firstgid": 1, "image": "tiles.png", "tilewidth": 2, "tileheight": 2}],
            "layers": [{"type": "tilelayer", "width": 3, "height": 2, **layer}]})
                  for layer in layers]
        for text in files:
            with self.subTest(text):
                self.assertEqual(self.drawn(self.write("map.tmx", text)), PICTURE)

    def test_a_map_as_people_save_it_gives_the_same_picture(self):
        self.write("Sets/Ground.TSX", TILESET.format("", "..\\TILES.png"))
        for contents in (tmx().replace("\n", "\r\n").encode("utf-8-sig"), tmx().encode("utf-16"),
                         tmx(tileset='<tileset firstgid="1" source="sets\\ground.tsx"/>'),
                         tmx().replace("tiles.png", "C:\\Users\\me\\Desktop\\tiles.png"),
                         tmx().replace("tiles.png", "../art/tiles.psd"),
                         tmx().replace('width="3"', 'width="3.0"')):
            with self.subTest(contents):
                self.assertEqual(self.drawn(self.write("map.tmx", contents)), PICTURE)

    def test_xml_is_read_in_the_encoding_that_it_declares(self):
        def saved(name, encoding, declared):
            text = tmx().replace("?>", f' encoding="{declared}"?>').replace("tiles.png", name)
            shutil.copy(self.tiles, self.folder / name)
            return self.write("map.tmx", text.encode(encoding)).name

        # The first name's bytes would be valid UTF-8 too.
        for name, encoding in (("Ã©.png", "ISO-8859-1"), ("œuf €.png", "windows-1252"),
                               ("雨.png", "UTF-16LE"), ("雨.png", "UTF-16BE"), ("a.png", "GBK")):
            with self.subTest(encoding):
                self.assertEqual(self.drawn(saved(name, encoding, encoding)), PICTURE)
        self.assert_refused('map.tmx:1: the encoding "GBK" cannot be read; .*save it as UTF-8',
                            "inspect", saved("雨.png", "gbk", "GBK"))
        self.assert_refused("map.tmx:3: this line is not UTF-8",
                            "inspect", saved("é.png", "latin-1", "UTF-8"))

    def test_an_oblique_map_shifts_each_row_and_column_by_its_skew(self):
        # Tiled stands each upright tile on the lower left corner of its slanted cell.
        def drawn(skew):
            return self.drawn(self.write(
                "map.tmx", tmx().replace("<map ", f'<map orientation="oblique" {skew} ')))

        self.assertEqual(drawn(""), PICTURE)
        self.assertEqual(drawn('skewx="1"'), [[CLEAR] + row + [CLEAR] for row in PICTURE[:2]]
                         + [[CLEAR] * 2 + row for row in PICTURE[2:]])
        self.assertEqual(drawn('skewx="-1"'), [[CLEAR] + row + [CLEAR] for row in PICTURE[:2]]
                         + [row + [CLEAR] * 2 for row in PICTURE[2:]])
        columns = [[CLEAR] * (x // 2) + list(column) + [CLEAR] * (3 - x // 2)
                   for x, column in enumerate(zip(*PICTURE))]
        self.assertEqual(drawn('skewy="1"'), [list(row) for row in zip(*columns)])
        self.assertEqual(self.report("inspect", "map.tmx")["orientation"], "oblique")

    def test_a_damaged_map_is_refused_with_its_place_and_cause(self):
        bomb = base64.b64encode(zlib.compress(bytes(50_000_000))).decode()
        for text, message in (
                (tmx()[:150], r"map.tmx:\d: not valid XML"),
                (tmx('<data encoding="csv">1,2,x,4,5,6</data>'), 'map.tmx:4: cell 3 is "x"'),
                (tmx('<data encoding="csv">1,2</data>'), 'map.tmx:4: layer "ground" has 2 cells'),
                (tmx(f'<data encoding="base64" compression="zlib">{bomb}</data>'),
                 "more than the layer holds"),
                (tmx(size='width="900000" height="900000"'), "at most 67108864 cells"),
                (tmx(size='width="wide" height="2"'), 'map.tmx:2: "width" must be a number'),
                (tmx(tileset='<tileset source="lost.tsx"/>'), "map.tmx:3: lost.tsx: no such"),
                (tmx().replace("tiles.png", "lost.png"), "lost.png: no such.*map.tmx")):
            with self.subTest(message):
                self.write("map.tmx", text)
                self.assert_refused(message, "inspect", "map.tmx")

    def random_map(self, chance):
        orientation = chance.choice(["orthogonal", "isometric", "staggered", "hexagonal"])
        infinite = chance.random() < 0.3
        flips = [0, ACROSS, DOWN] + [DIAGONAL, DIAGONAL | DOWN] * (orientation != "hexagonal")
        width, height = chance.randint(1, 7), chance.randint(1, 7)

        def cells(count):
            return [chance.randint(1, 6) | chance.choice(flips) if chance.random() < 0.7 else 0
                    for _ in range(count)]

        def layer(number):
            where = {"x": 16 * chance.randint(-1, 1), "y": 16 * chance.randint(-1, 1)}
            content = ({"chunks": [{**where, "width": 16, "height": 16, "data": cells(256)}]}
                       if infinite else {"data": cells(width * height)})
            return {"type": "tilelayer", "id": number, "name": "", "width": width, "height": height,
                    "visible": True, "opacity": chance.choice([1, 1, 0.5]), **content,
                    "offsetx": chance.choice([0, 0, -5, 9]),
                    "offsety": chance.choice([0, 0, 3, -8])}

        side = chance.choice([(16, 8), (16, 16), (24, 12)])
        return {
            "type": "map", "orientation": orientation, "infinite": infinite, "width": width,
            "height": height, "tilewidth": 16, "tileheight": chance.choice([8, 16]),
            "renderorder": chance.choice(["right-down", "right-up", "left-down", "left-up"]),
            "staggeraxis": chance.choice("xy"), "staggerindex": chance.choice(["odd", "even"]),
            "hexsidelength": 4,
            "tilesets": [{"firstgid": 1, "name": "", "image": "noise.png", "tilewidth": side[0],
                          "tileheight": side[1], "margin": 1, "spacing": 2,
                          "tileoffset": {"x": chance.choice([0, 3]), "y": chance.choice([0, -2])}}],
            "layers": [layer(1),
                       {"type": "group", "id": 2, "name": "", "visible": True, "opacity": 1,
                        "offsetx": chance.choice([0, 4]), "layers": [layer(3)]}]}

    @unittest.skipUnless("TUMBLE_MAPS" in os.environ and shutil.which("tmxrasterizer"),
                         "scripts/test long runs this, with Tiled")
    def test_random_maps_are_drawn_as_tiled_draws_them(self):
        chance = random.Random(4)
        self.image("noise.png",
                   [[(*chance.randbytes(3), 255) for _ in range(80)] for _ in range(40)])
        reference = self.folder / "tiled.png"
        for number in range(int(os.environ["TUMBLE_MAPS"])):
            tree = self.random_map(chance)
            with self.subTest(number=number, **{k: v for k, v in tree.items() if k != "layers"}):
                path = self.write("map.json", json.dumps(tree))
                subprocess.run(["tmxrasterizer", "--no-smoothing", path, reference], check=True,
                               env={**os.environ, "QT_QPA_PLATFORM": "offscreen"},
                               capture_output=True)
                self.report("inspect", path, "--png", self.picture)
                self.assertLess(share_unlike(self.picture, reference, 8), 0.01)
