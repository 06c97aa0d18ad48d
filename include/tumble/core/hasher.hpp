#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

#include <tumble/core/geometry.hpp>

namespace tumble {

/// Computes a 64-bit hash of a series of values, with the same result on every platform. It is not
/// a cryptographic hash.
class Hasher {
 public:
  /// Adds an integer to the hash.
  void word(std::uint64_t value) {
    state_ = (state_ ^ value) * 0x9e3779b97f4a7c15U;
    state_ ^= state_ >> 29U;
  }
  /// Adds a number to the hash. Adding 0.0 to it first makes -0 and +0 hash alike.
  void number(double value) { word(std::bit_cast<std::uint64_t>(value + 0.0)); }
  /// Adds both coordinates of a point to the hash.
  void point(Vec2 value) {
    number(value.x);
    number(value.y);
  }
  /// Adds a string's length and bytes to the hash.
  void text(std::string_view value) {
    word(value.size());
    for (const char c : value) word(static_cast<unsigned char>(c));
  }
  /// Returns the hash of all that has been added so far.
  std::uint64_t result() const { return state_; }

 private:
  std::uint64_t state_ = 0x74756d626c65U;
};

}  // namespace tumble
