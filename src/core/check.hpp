#pragma once

#include <string_view>

#include <tumble/core/geometry.hpp>

/// Checks on what a game passes to the API. Each returns its value or throws an `Error` that names
/// the field. NaN never passes.
namespace tumble::check {

/// The bound on numbers that have no tighter one. Products of a few of them still fit a float.
inline constexpr float largest = 1e9F;

[[noreturn]] void refuse(std::string_view field, float value, float low, float high);

inline float within(std::string_view field, float value, float low, float high) {
  if (!(value >= low && value <= high)) refuse(field, value, low, high);
  return value;
}
inline Vec2 within(std::string_view field, Vec2 value, float low, float high) {
  return {within(field, value.x, low, high), within(field, value.y, low, high)};
}
template <class T>
T finite(std::string_view field, T value) {
  return within(field, value, -largest, largest);
}
template <class T>
T not_negative(std::string_view field, T value) {
  return within(field, value, 0, largest);
}

/// Call before adding one to `count` things, such as "timers". It stops those that each start
/// several more before they have taken all memory.
void room(std::string_view things, std::size_t count, std::size_t most);

}  // namespace tumble::check
