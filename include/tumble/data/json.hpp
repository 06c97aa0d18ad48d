#pragma once

#include <string>
#include <string_view>

#include <tumble/data/value.hpp>

namespace tumble {

/// Reads JSON as people save it: in any encoding that `decode_text` knows, with comments and
/// trailing commas. A mistake, a repeated key or nesting past 64 deep is an `InputError` that
/// begins `file:line:`.
Value parse_json(std::string_view bytes, std::string_view file);

/// The outermost `levels` of lists and objects put each item on a line of its own.
std::string to_json(const Value& value, int levels = 0);

}  // namespace tumble
