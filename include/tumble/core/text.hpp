#pragma once

#include <string>
#include <string_view>

namespace tumble {

/// Turns a text file's bytes into UTF-8 with `\n` line ends. Understands UTF-8 and UTF-16, with or
/// without a byte order mark, and reads a byte that is neither as Latin-1.
std::string decode_text(std::string_view bytes);

}  // namespace tumble
