"""Python's own readers judge the archives that `tumble pack` writes."""

import base64
import io
import json
import shutil
import tarfile
import zipfile
from unittest import mock

import tool

# The writers of Tumble 0.1.0 made these.
# Each holds only a LICENSES.txt, which in the last has a long path.
RELEASED = (
    ("windows", "out.zip",
     "UEsDBBQAAAgIAAAAIQAgpr7KCAAAAAMAAAASAAAAY2FuZHkvTElDRU5TRVMudHh0AQMA/P9NSVRQSwECFAMUAAAI"
     "CAAAACEAIKa+yggAAAADAAAAEgAAAAAAAAAAAAAApIEAAAAAY2FuZHkvTElDRU5TRVMudHh0UEsFBgAAAAABAAEA"
     "QAAAADgAAAAAAA=="),
    ("linux", "out.tar.gz",
     "H4sIAAAAAAAC/0tOzEup1PfxdHb1C3YN1iupKGGgOjAwMDAwMzFhMIAAdNrAwMCYwdAEzmEwMDQwNzFnUDBgoAMo"
     "LS5JLFJQYBihwNczhGEUjIJRMApGwcgDABWNRK0ACAAA"),
    ("linux", "out.tar.gz",
     "H4sIAAAAAAAC/9PT19N38MnPS/fJzMtmoA0wMDAwMDMxYTCAAHTawNDMiMHQxMAAIW5ubm7OoODDQAdQWlySWKSg"
     "wDBCQSIdgL6Pp7OrX7BrsF5JRQnDKBhh8U8w/xsYGKPmf2MDU0MDBgUDegTACM//vp4ho5lgFIyCUTAKRiAAAAyF"
     "maYADAAA"),
)
ARCHIVES = (("windows", "out.zip"), ("linux", "out.tar.gz"))
# A tar header has room for a name of 100 bytes.
FILES = {"糖果 é.txt": b"sweets", "a" * 90 + "/" + "糖" * 40 + ".txt": b"long", "empty.txt": b"",
         "large.txt": bytes(range(256)) * 2000}


class ArchivesTest(tool.ToolTest):
    def setUp(self):
        """Copies the tool beside stand-ins for the runtimes, which would need cross builds."""
        super().setUp()
        copy = shutil.copy(tool.TUMBLE, self.write("tumble/bin/tumble", ""))
        patch = mock.patch.object(tool, "TUMBLE", copy)
        patch.start()
        self.addCleanup(patch.stop)
        for name in ("linux/tumble-player", "linux/LICENSES.txt", "windows/tumble-player.exe",
                     "windows/LICENSES.txt"):
            self.write(f"tumble/lib/tumble/{name}", name)
        self.write("game/main.lua", "")
        for name, contents in FILES.items():
            self.write(f"game/{name}", contents)
        self.project("candy")

    def project(self, program):
        self.write("game/tumble.json",
                   json.dumps({"format": 1, "name": "Candy", "id": "candy", "program": program,
                               "include": list(FILES)}))

    def pack(self, target):
        report = self.report("pack", "game", "--target", target, "--out", "out", warning=None)
        return (self.folder / report["archive"]).read_bytes()

    def test_a_zip_keeps_names_and_contents(self):
        with zipfile.ZipFile(io.BytesIO(self.pack("windows"))) as archive:
            self.assertEqual({name: archive.read(f"candy/data/{name}") for name in FILES}, FILES)
            self.assertEqual({(each.date_time, each.compress_type, each.external_attr >> 16)
                              for each in archive.infolist()},
                             {((1980, 1, 1, 0, 0, 0), zipfile.ZIP_DEFLATED, 0o100644)})

    def test_a_tar_keeps_names_and_contents_and_marks_only_the_program(self):
        with tarfile.open(fileobj=io.BytesIO(self.pack("linux")), encoding="utf-8") as archive:
            self.assertEqual({name: archive.extractfile(f"candy/data/{name}").read()
                              for name in FILES}, FILES)
            self.assertEqual({each.name: each.mode for each in archive if each.mode != 0o644},
                             {"candy/candy": 0o755})

    def test_a_pack_gives_the_same_bytes_in_any_time_zone_and_locale(self):
        for target, _ in ARCHIVES:
            self.env.update(TZ="WEST+11", LC_ALL="C")
            first = self.pack(target)
            self.env.update(TZ="EAST-14", LC_ALL="C.UTF-8")
            self.assertTrue(self.pack(target) == first, target)

    def test_a_pack_replaces_a_tar_that_begins_with_a_long_name(self):
        self.project("c" * 100)
        with tarfile.open(fileobj=io.BytesIO(self.pack("linux"))) as archive:
            self.assertEqual(archive.getnames()[0], "c" * 100 + "/LICENSES.txt")
        self.pack("linux")

    def test_a_pack_replaces_the_archives_of_the_first_release(self):
        for target, name, text in RELEASED:
            self.write(name, base64.b64decode(text))
            self.assertNotEqual(self.pack(target), base64.b64decode(text))

    def test_a_pack_leaves_the_archives_of_other_programs_alone(self):
        with zipfile.ZipFile(self.folder / "out.zip", "w") as archive:
            archive.writestr(zipfile.ZipInfo("LICENSES.txt"), "mine", zipfile.ZIP_DEFLATED)
        with tarfile.open(self.folder / "out.tar.gz", "w:gz", format=tarfile.GNU_FORMAT) as archive:
            archive.addfile(tarfile.TarInfo("a" * 100 + "/LICENSES.txt"))
        for target, name in ARCHIVES:
            self.assert_refused(f"{name}: it is there already", "pack", "game", "--target", target,
                                "--out", "out")
