"""The tones hold 0.25 s of a sine at half of full scale, mono, at 22,050 Hz."""

import struct
from pathlib import Path

from tool import ToolTest

TONES = Path("tests/audio/tones").resolve()
ID3V1 = b"TAG" + b"A title".ljust(125, b"\0")
APE = (b"\5\0\0\0\0\0\0\0Title\0Hello"
       + b"APETAGEX" + struct.pack("<4I8x", 2000, 19 + 32, 1, 0))
LYRICS = b"LYRICSBEGININD0000200" + b"000021LYRICS200"
ID3V2 = b"ID3\4\0\0\0\0\1\0" + bytes(128)


class SoundsTest(ToolTest):
    def test_a_sound_is_described_and_drawn(self):
        for name in ("tone.wav", "tone.ogg", "tone.mp3"):
            with self.subTest(name):
                report = self.report("inspect", TONES / name)
                self.assertEqual([report[key] for key in ("kind", "seconds", "rate", "channels")],
                                 ["sound", 0.25, 22050, 1])
                self.assertAlmostEqual(report["peak"], 0.5, delta=0.05)
        rows = self.drawn(TONES / "tone.wav")
        self.assertAlmostEqual(sum(row[400] != rows[0][0] for row in rows), 100, delta=2)

    def test_tags_round_a_sound_change_nothing(self):
        mp3 = (TONES / "tone.mp3").read_bytes()
        for name, contents in (("tone.mp3", mp3 + ID3V1), ("tone.mp3", mp3 + APE + ID3V1),
                               ("tone.mp3", ID3V2 + ID3V2 + mp3 + LYRICS + ID3V1),
                               ("tone.ogg", ID3V2 + (TONES / "tone.ogg").read_bytes()),
                               ("tone.wav", ID3V2 + (TONES / "tone.wav").read_bytes())):
            with self.subTest(name=name, end=contents[-140:-120]):
                self.assertEqual(self.report("inspect", self.write(name, contents)),
                                 self.report("inspect", TONES / name))

    def test_a_sound_of_another_kind_is_refused_as_that(self):
        for name, contents in (("a.flac", b"fLaC\0\0\0\x22"), ("a.m4a", b"\0\0\0\x1cftypM4A ")):
            self.write(name, contents)
            self.assert_refused(f"^{name}: not a WAV, Ogg Vorbis or MP3", "inspect", name)
