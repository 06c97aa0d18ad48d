#pragma once

namespace tumble::gfx {

/// Whether a line may break between two characters: after a space or hyphen, and anywhere in
/// Chinese or Japanese except where that would strand a bracket, quote or full stop.
bool can_break_between(char32_t before, char32_t after);
/// Whether a character takes no room, as control characters, joiners and variation selectors do.
bool is_invisible(char32_t character);

}  // namespace tumble::gfx
