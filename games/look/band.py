"""Arranges a melody for mallets, bass, chords and a brush."""

from collections.abc import Sequence
from functools import cache

from synth import STRING, WOOD, Sound, Timbre, mix, noise, tone

# A chord is a bass note and two notes that are plucked above it, as MIDI numbers.
Chord = tuple[int, int, int]
C, D_MINOR, E_MINOR = (48, 64, 67), (38, 62, 65), (40, 64, 67)
F, G, A_MINOR = (41, 60, 65), (43, 62, 67), (45, 60, 64)


@cache
def pluck(note: int, seconds: float) -> Sound:
    return tone(note, seconds, STRING)


def song(bars: Sequence[Sequence[int]], chords: Sequence[Chord], beats_a_minute: float,
         lead: Timbre = WOOD) -> Sound:
    """Returns a music loop. A bar is eight eighth notes, or six for a waltz, and 0 is a rest."""
    eighth = 60 / beats_a_minute / 2
    struck = {note: tone(note, 0.7, lead) for note in set().union(*bars) if note}
    brush = noise(0.05, 0.9)
    parts: list[tuple[float, float, Sound]] = []
    for bar, (notes, (bass, *chord)) in enumerate(zip(bars, chords)):
        for step, note in enumerate(notes):
            at = (len(notes) * bar + step + 0.14 * (step % 2)) * eighth  # Off-beats swing late.
            is_bass = step % (4 if len(notes) == 8 else 6) == 0
            is_chord = step % 2 == 0 and not is_bass
            if note:
                parts.append((at, 0.5, struck[note]))
            if is_bass:
                parts.append((at, 0.55, pluck(bass + (7 if step else 0), 0.8)))
            if is_chord:
                parts += [(at, 0.16, pluck(inner, 0.3)) for inner in chord]
            parts.append((at, 0.06 if is_chord else 0.025, brush))
    return mix(parts, loop_seconds=len(bars[0]) * len(bars) * eighth)
