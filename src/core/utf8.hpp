#pragma once

#include <string>
#include <string_view>

namespace tumble::utf8 {

/// Stands for a byte that is not UTF-8.
inline constexpr char32_t replacement = 0xfffd;

bool is_valid(std::string_view bytes);
/// Removes the first character from `text`, which must not be empty, and returns it. A byte that
/// does not begin valid UTF-8 gives `replacement`.
char32_t take(std::string_view& text);
void append(std::string& text, char32_t character);
/// Appends UTF-16 text. A lone half of a surrogate pair gives `replacement`, and ends the text.
void append_utf16(std::string& text, std::u16string_view units);
/// With `replacement` for each byte that is not UTF-8. It is for text that comes from no file, such
/// as an argument or a paste, where there is nothing for the user to save again.
std::string repaired(std::string_view text);
std::size_t length(std::string_view text);
/// As `substr`, but in characters, and never out of range.
std::string_view part(std::string_view text, int from, int count);

}  // namespace tumble::utf8
