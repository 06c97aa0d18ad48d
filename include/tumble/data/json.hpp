#pragma once

#include <string>
#include <string_view>

#include <tumble/data/value.hpp>

namespace tumble {

/// Parses JSON in any encoding that `decode_text` accepts. Comments and trailing commas are
/// allowed. A syntax error, a repeated key or nesting more than 64 deep is an `InputError` whose
/// message begins `file:line:`.
Value parse_json(std::string_view bytes, std::string_view file);

/// Returns a value as JSON text. The outermost `levels` of lists and objects put each item on an
/// indented line of its own, so 0 gives a single line.
std::string to_json(const Value& value, int levels = 0);

}  // namespace tumble
