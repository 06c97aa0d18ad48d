"""Runs the real `tumble`. ImageMagick makes and reads the images, as an outside judge."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

TUMBLE = Path(os.environ["TUMBLE_BIN"]).resolve() / "tumble"
RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4
CLEAR = (0, 0, 0, 0)
# Marks a test that takes too long for every commit.
long = unittest.skipUnless("TUMBLE_LONG" in os.environ, "scripts/test long runs it")


def rgba(path, *options):
    """The size and the bytes. A clear pixel has no colour."""
    data = subprocess.check_output(
        ["convert", path, "-alpha", "set", "-background", "black", "-alpha", "background",
         "-print", "%w %h\n", *options, "-depth", "8", "rgba:-"])
    size, _, pixels = data.partition(b"\n")
    return tuple(map(int, size.split())), pixels


def rows_of(path):
    (width, height), data = rgba(path)
    pixels = list(zip(*[iter(data)] * 4))
    return [pixels[y * width:(y + 1) * width] for y in range(height)]


def share_unlike(first, second, tolerance):
    (size, a), (other_size, b) = rgba(first), rgba(second)
    assert size == other_size, f"{size} is not {other_size}"
    stride = 4 * size[0]
    rows = [(a[i:i + stride], b[i:i + stride]) for i in range(0, len(a), stride)]
    unlike = sum(any(abs(p - q) > tolerance for p, q in zip(x[i:i + 4], y[i:i + 4]))
                 for x, y in rows if x != y for i in range(0, stride, 4))
    return unlike / (size[0] * size[1])


class ToolTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="tumble 素材 ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.picture = self.folder / "picture.png"
        self.env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k}
        self.env.update(XDG_DATA_HOME=folder.name, SDL_AUDIODRIVER="dummy")

    def write(self, name, contents):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def image(self, name, rows, *options):
        """The name may begin with a format, as in `PNG8:a.png`."""
        kind, colon, name = name.rpartition(":")
        path = self.write(name, "")
        subprocess.run(["convert", "-size", f"{len(rows[0])}x{len(rows)}", "-depth", "8", "rgba:-",
                        *options, f"{kind}{colon}{path}"],
                       input=bytes(c for row in rows for pixel in row for c in pixel), check=True)
        return path

    def run_tool(self, *args):
        return subprocess.run([TUMBLE, *map(str, args)], env=self.env, cwd=self.folder, timeout=900,
                              capture_output=True, text=True, errors="replace", check=False)

    def report(self, *args, warning=""):
        result = self.run_tool(*args, "--json")
        self.assertEqual(result.returncode, 0, result.stderr)
        if warning is not None:
            self.assertRegex(result.stderr, warning or "^$")
        return json.loads(result.stdout.splitlines()[-1])

    def drawn(self, path):
        self.report("inspect", path, "--png", self.picture)
        return rows_of(self.picture)

    def assert_refused(self, pattern, *args):
        result = self.run_tool(*args)
        self.assertEqual((result.returncode, result.stdout), (2, ""), result.stderr)
        self.assertRegex(result.stderr, pattern)
