"""A small synthesiser for the arcade's sounds. A sound is a list of samples from -1 to 1."""

import math
import random
import struct
import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

RATE = 32000
Sound = list[float]
# A timbre lists overtones. Each has a frequency as a multiple of the note's, a level, and how many
# times faster it dies away.
Timbre = Sequence[tuple[float, float, float]]

SINE: Timbre = [(1, 1, 1)]
WOOD: Timbre = [(1, 1, 1), (3.93, 0.3, 4), (9.2, 0.08, 9)]
BELL: Timbre = [(1, 1, 1), (2, 0.35, 1.6), (3.01, 0.15, 2.5)]
METAL: Timbre = [(1, 1, 1), (2.76, 0.7, 1.3), (5.4, 0.4, 2)]
STRING: Timbre = [(1, 1, 1), (2, 0.45, 1.5), (3, 0.22, 2.2), (4, 0.1, 3)]


def hertz(note: float) -> float:
    """The frequency of a MIDI note, where 60 is middle C."""
    return 440 * math.pow(2, (note - 69) / 12)


def envelope(index: int, count: int, decay: float) -> float:
    """Returns a sample's gain. It rises in 3 ms, decays by a factor of e^decay, and ends at zero so
    that nothing clicks.
    """
    share = index / count
    return min(1, index / (0.003 * RATE)) * math.exp(-decay * share) * min(1, 8 * (1 - share))


def tone(note: float, seconds: float, timbre: Timbre = SINE, glide: float = 0) -> Sound:
    """A struck note that slides by `glide` semitones."""
    count = int(seconds * RATE)
    sound = [0.0] * count
    for multiple, level, haste in timbre:
        if hertz(note + max(glide, 0)) * multiple > RATE / 2:
            continue
        phase = 0.0
        for i in range(count):
            phase += 2 * math.pi * hertz(note + glide * i / count) * multiple / RATE
            sound[i] += level * math.sin(phase) * envelope(i, count, 4 * haste)
    return sound


def noise(seconds: float, brightness: float, decay: float = 5) -> Sound:
    """A burst of hiss; `brightness` near 0 makes it a rumble."""
    source = random.Random(1)
    count = int(seconds * RATE)
    sound = []
    level = 0.0
    for i in range(count):
        level += (2 * source.random() - 1 - level) * brightness
        sound.append(level / math.sqrt(brightness) * envelope(i, count, decay))
    return sound


def mix(parts: Sequence[tuple[float, float, Sound]], loop_seconds: float = 0) -> Sound:
    """Mixes parts, each a (start in seconds, level, sound). In a loop, a sound that runs past the
    end wraps round to the start.
    """
    count = round(loop_seconds * RATE) or max(int(at * RATE) + len(s) for at, _, s in parts)
    out = [0.0] * count
    for at, level, sound in parts:
        for i, sample in enumerate(sound, int(at * RATE)):
            out[i % count] += level * sample
    return out


def tune(notes: Sequence[float], apart: float, seconds: float, timbre: Timbre) -> Sound:
    """Plays the notes one after another, starting them `apart` seconds apart."""
    return mix([(i * apart, 1, tone(note, seconds, timbre)) for i, note in enumerate(notes)])


def write_all(sounds: Mapping[str, tuple[float, Callable[[], Sound]]], folder: Path) -> None:
    """Writes NAME.ogg for each sound, given as NAME: (peak level, function that makes it)."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, (peak, make) in sounds.items():
        sound = make()
        gain = 32767 * peak / max(abs(sample) for sample in sound)
        subprocess.run(
            ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=1",
             "--serial=1", f"--output={folder / name}.ogg", "-"],
            input=struct.pack(f"<{len(sound)}h", *(round(s * gain) for s in sound)),
            check=True,
        )
