#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace tumble {

/// A seeded random number generator (PCG32) that gives the same numbers on every platform. Draw
/// only one number per statement, because compilers evaluate a call's arguments in different
/// orders.
class Random {
 public:
  explicit Random(std::uint64_t seed = 0);

  /// Returns 32 random bits.
  std::uint32_t bits();
  /// Returns a number that is uniformly distributed from `low` to `high`.
  float range(float low, float high);
  /// Returns a whole number from `low` to `high`, both included. It is an `Error` if `low` is
  /// greater than `high`.
  int integer(int low, int high);
  /// Returns true with the given probability, from 0 to 1.
  bool chance(float probability);

  /// Returns a copy of a random element of an array or vector. An empty list is an `Error`.
  template <class List>
  auto pick(const List& list) {
    return std::data(list)[integer(0, static_cast<int>(std::size(list)) - 1)];
  }
  /// Puts the elements of an array or vector in a random order.
  template <class List>
  void shuffle(List& list) {
    for (int i = static_cast<int>(std::size(list)) - 1; i > 0; --i) {
      std::swap(std::data(list)[i], std::data(list)[integer(0, i)]);
    }
  }

  /// Returns the internal state. Two generators with equal states give the same numbers from then
  /// on.
  std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace tumble
