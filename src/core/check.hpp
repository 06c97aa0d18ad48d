#pragma once

#include <string_view>

#include <tumble/core/geometry.hpp>

/// These functions validate the values that a game passes to the API. A range check returns its
/// value, or throws an `Error` that names the field. NaN never passes.
namespace tumble::check {

/// The limit for numbers that have no tighter one. A product of a few such numbers still fits in a
/// float.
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

/// Throws an `Error` if `count` has reached `most`. Call it before adding one more of `things`,
/// such as "timers", so that things which each start several more cannot use up all memory.
void room(std::string_view things, std::size_t count, std::size_t most);

}  // namespace tumble::check
