#pragma once

#include <optional>

#include <tumble/data/value.hpp>

namespace tumble {

/// Makes numbers that stay integers or floats through JSON text, as a script's saves need: 3.0 is
/// not written as 3, and a 64-bit integer is not rounded. To all other code they are ordinary
/// numbers.
struct TypedNumber {
  static Value integer(std::int64_t number);
  /// Makes a number that is written as a float. `number` must be finite.
  static Value real(double number);

  /// Returns the number as an integer if it is written as one, and otherwise nothing.
  static std::optional<std::int64_t> as_integer(const Value& number);
  /// Returns the shortest text that reads back as the same number.
  static std::string text_of(const Value& number);
};

}  // namespace tumble
