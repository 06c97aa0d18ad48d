#pragma once

#include <tumble/data/value.hpp>

namespace tumble {

/// The most values, or XML elements, that a file written by another program may have.
inline constexpr std::size_t most_foreign_values = 4'000'000;

/// Parses JSON that another program wrote. Unlike `parse_json`, it accepts a repeated key and keeps
/// the last value. A list of whole numbers under `packed_key` comes back as one string, with a
/// comma after each number, which takes a tenth of the memory.
Value parse_foreign_json(std::string_view bytes, std::string_view file,
                         std::string_view packed_key);

/// Returns the value with its `Value::line` set. Parsers of syntaxes other than JSON use this.
Value at_line(Value value, int line);

}  // namespace tumble
