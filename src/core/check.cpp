#include "core/check.hpp"

#include <tumble/core/error.hpp>

namespace tumble::check {

void refuse(std::string_view field, float value, float low, float high) {
  if (std::isnan(value)) throw Error("{} is not a number (NaN)", field);
  if (value < low) throw Error("{} must be at least {}, not {}", field, low, value);
  throw Error("{} must be at most {}, not {}", field, high, value);
}

void room(std::string_view things, std::size_t count, std::size_t most) {
  if (count < most) return;
  throw Error("there can be at most {} {} at once; do they multiply without end?", most, things);
}

}  // namespace tumble::check
