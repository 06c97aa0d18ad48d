#pragma once

#include <string>
#include <string_view>

namespace tumble::utf8 {

/// Removes the first character from `text`, which must not be empty, and returns it. A byte that
/// does not begin valid UTF-8 is read as Latin-1.
char32_t take(std::string_view& text);
void append(std::string& text, char32_t character);
std::size_t length(std::string_view text);

}  // namespace tumble::utf8
