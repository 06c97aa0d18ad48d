#pragma once

#include <string>
#include <string_view>

namespace tumble {

/// Converts a text file's bytes to UTF-8 with `\n` line ends. The bytes must be UTF-8, or UTF-16
/// with a byte order mark. Anything else is an `InputError` whose message begins `file:line:`.
std::string decode_text(std::string_view bytes, std::string_view file = "text");

}  // namespace tumble
