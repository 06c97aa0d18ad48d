#pragma once

#include <string>
#include <string_view>

namespace tumble {

/// Turns a text file's bytes into UTF-8 with `\n` line ends. They must be UTF-8, or UTF-16 with a
/// byte order mark. Anything else is an `InputError` that begins `file:line:`.
std::string decode_text(std::string_view bytes, std::string_view file = "text");

}  // namespace tumble
