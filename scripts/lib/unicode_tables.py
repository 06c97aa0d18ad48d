"""Prints src/core/unicode_tables.hpp from the Unicode data that Python has."""

import textwrap
import unicodedata

CJK_COMPATIBILITY = range(0xF900, 0xFB00)


def decompositions() -> list[tuple[int, int, int]]:
    """Lists each character below U+10000 that has a canonical decomposition, with its two parts."""
    found = []
    for code in range(0x10000):
        words = unicodedata.decomposition(chr(code)).split()
        if words and not words[0].startswith("<") and code not in CJK_COMPATIBILITY:
            found.append((code, int(words[0], 16), int(words[1], 16) if words[1:] else 0))
    return found


def case_ranges() -> list[list[int]]:
    """Lists the runs of letters that case-fold by the same shift, as [first, last, step, shift]."""
    ranges: list[list[int]] = []
    for code in range(0x110000):
        letter = chr(code)
        small = letter.casefold() if len(letter.casefold()) == 1 else letter.lower()
        if small == letter or len(small) > 1 or unicodedata.normalize("NFD", letter) != letter:
            continue
        shift = ord(small) - code
        if ranges:
            first, last, step, last_shift = ranges[-1]
            if shift == last_shift and (code - last == step or (first == last == code - 2)):
                ranges[-1] = [first, code, code - last, shift]
                continue
        ranges.append([code, code, 1, shift])
    return ranges


def column(name: str, codes: list[int]) -> str:
    lines = ("".join(f"\\x{code:04x}" for code in codes[i:i + 15])
             for i in range(0, len(codes), 15))
    text = "\n".join(f'    u"{line}"' for line in lines)
    return f"inline constexpr std::u16string_view {name}{{\n{text}, {len(codes)}}};"


def main() -> None:
    table = decompositions()
    ranges = case_ranges()
    rows = textwrap.fill(" ".join(f"{{{a:#x},{b:#x},{step},{shift}}}," for a, b, step, shift
                                  in ranges), 100, initial_indent="    ", subsequent_indent="    ")
    print(f"""#pragma once

#include <array>
#include <string_view>

// Made by scripts/lib/unicode_tables.py from Unicode {unicodedata.unidata_version}.
// clang-format off
namespace tumble::unicode {{

/// In rising order. Each is canonically equal to its base and then its mark, if that is not 0.
{column("composed", [row[0] for row in table])}
{column("bases", [row[1] for row in table])}
{column("marks", [row[2] for row in table])}

/// Every `step`th character from `first` to `last` is `shift` short of its small letter.
struct CaseRange {{
  int first;
  int last;
  int step;
  int shift;
}};

/// In rising order, and only of characters that do not decompose.
inline constexpr std::array<CaseRange, {len(ranges)}> case_ranges{{{{
{rows}
}}}};

}}  // namespace tumble::unicode
// clang-format on""")


if __name__ == "__main__":
    main()
