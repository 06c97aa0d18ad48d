#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace tumble {

/// Seeded chance that is the same on every platform (PCG32). Draw one number per statement: the
/// order in which a call's arguments are worked out differs between compilers.
class Random {
 public:
  explicit Random(std::uint64_t seed = 0);

  std::uint32_t bits();
  /// From `low` to `high`, evenly.
  float range(float low, float high);
  /// From `low` to `high`, both included.
  int integer(int low, int high);
  /// True this often, from 0 to 1.
  bool chance(float probability);

  template <class List>
  auto pick(const List& list) {
    return std::data(list)[integer(0, static_cast<int>(std::size(list)) - 1)];
  }
  template <class List>
  void shuffle(List& list) {
    for (int i = static_cast<int>(std::size(list)) - 1; i > 0; --i) {
      std::swap(std::data(list)[i], std::data(list)[integer(0, i)]);
    }
  }

  /// Equal states give equal futures.
  std::uint64_t state() const { return state_; }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace tumble
