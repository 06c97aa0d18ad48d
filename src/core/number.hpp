#pragma once

#include <optional>
#include <string_view>

namespace tumble {

/// Parses a decimal such as `-1.5e3`, ignoring spaces round it. The result has the same bits in
/// every locale and on every platform. Returns nothing if the text is not a number, or is too large
/// for a double.
std::optional<double> parse_number(std::string_view text);

}  // namespace tumble
