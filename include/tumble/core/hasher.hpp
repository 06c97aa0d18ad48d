#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include <tumble/core/geometry.hpp>

namespace tumble {

/// Folds values into 64 bits, alike on every platform. Not proof against forgery.
class Hasher {
 public:
  void word(std::uint64_t value) {
    state_ = (state_ ^ value) * 0x9e3779b97f4a7c15U;
    state_ ^= state_ >> 29U;
  }
  /// Adding zero makes the two zeros one.
  void number(double value) { word(std::bit_cast<std::uint64_t>(value + 0.0)); }
  void point(Vec2 value) {
    number(value.x);
    number(value.y);
  }
  void text(std::string_view value) {
    word(value.size());
    for (const char c : value) word(static_cast<unsigned char>(c));
  }
  std::uint64_t result() const { return state_; }

 private:
  std::uint64_t state_ = 0x74756d626c65U;
};

}  // namespace tumble
