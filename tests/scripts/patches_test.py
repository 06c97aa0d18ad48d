"""How the build gets and changes the sources of the libraries that it builds."""

import os
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

LINES = ["one", "two", "three", "four", "five", "six"]


class PatchesTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="tumble ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.sources = self.folder / "sources"
        self.sources.mkdir()
        (self.folder / "a.txt").write_text("\n".join(LINES) + "\n")
        with tarfile.open(self.folder / "thing.tar", "w") as archive:
            archive.add(self.folder / "a.txt", "thing/a.txt")

    def run_here(self, *command):
        return subprocess.run(command, env={**os.environ, "TUMBLE_CACHE": str(self.folder)},
                              capture_output=True, text=True, check=False)

    def patch(self, name, line, before, old, new, after):
        (self.folder / f"{name}.patch").write_text(
            f"Why.\n\n--- a/a.txt\n+++ b/a.txt\n@@ -{line},3 +{line},3 @@\n"
            f" {before}\n-{old}\n+{new}\n {after}\n")

    def unpack(self):
        script = self.folder / "unpack.cmake"
        script.write_text(f"""include("{Path.cwd()}/cmake/sources.cmake")
            tumble_unpack(out "{self.folder}/thing.tar" thing "{self.folder}/*.patch")
            message("${{out}}")""")
        return self.run_here("cmake", "-P", script)

    def unpacked_lines(self):
        result = self.unpack()
        self.assertEqual(result.returncode, 0, result.stderr)
        return (Path(result.stderr.splitlines()[-1]) / "a.txt").read_text().split()

    def test_two_patches_on_one_file_both_count_and_so_does_a_later_edit(self):
        self.patch("first", 1, "one", "two", "2", "three")
        self.patch("second", 4, "four", "five", "5", "six")
        self.assertEqual(self.unpacked_lines(), ["one", "2", "three", "four", "5", "six"])
        self.patch("first", 1, "one", "two", "II", "three")
        self.assertEqual(self.unpacked_lines(), ["one", "II", "three", "four", "5", "six"])

    def test_a_patch_that_does_not_fit_exactly_stops_the_build_each_time(self):
        for lines in (("one", "deux", "2", "three"), ("un", "two", "2", "three"),
                      ("one", "2", "two", "three")):
            self.patch("misfit", 1, *lines)
            for _ in range(2):
                result = self.unpack()
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, r"misfit.patch\s+does\s+not\s+apply")

    def test_any_lua_from_5_4_9_on_is_cached(self):
        for version, wanted in (("5.4.8", []), ("5.4.9", ["lua-5.4.9.tar.gz"]),
                                ("5.4.10", ["lua-5.4.10.tar.gz"])):
            tarball = self.folder / f"lua5.4_{version}.orig.tar.gz"
            tarball.touch()
            result = self.run_here("bash", "-ec", f"""source scripts/lib/setup.sh
                apt_source() {{ echo '{tarball}'; }}; cache_lua
                apt_source() {{ echo asked >&2; return 1; }}; cache_lua""")
            self.assertEqual((result.returncode, result.stderr), (0, "" if wanted else "asked\n"))
            self.assertEqual([path.name for path in self.sources.iterdir()], wanted)
            for name in wanted:
                (self.sources / name).unlink()
