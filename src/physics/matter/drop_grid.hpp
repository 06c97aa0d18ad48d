#pragma once

#include <algorithm>

#include "physics/dynamics/workers.hpp"
#include "physics/matter/liquid_state.hpp"

namespace tumble::physics {

/// Sorts drops into rows, and each row from left to right, so that the drops near any place are a
/// few runs of the arrays.
class DropGrid {
 public:
  /// Reorders the first `count` drops. `row_height` is the farthest that neighbours may be apart.
  void sort(Drops& drops, std::size_t count, float row_height);

  /// Calls `visit(index)` for each drop that was in a box when they were sorted, and for a few
  /// more.
  template <class Visit>
  void each_in(Rect box, Visit visit) const {
    const std::uint32_t low = key_of(box.min);
    const std::uint32_t high = key_of(box.max);
    const auto rows = static_cast<std::uint32_t>(row_starts_.size() - 1);
    const std::uint32_t end = std::min((high >> column_bits) + 1, first_row_ + rows);
    for (std::uint32_t row = std::max(low >> column_bits, first_row_); row < end; ++row) {
      const Id last = row_starts_[row - first_row_ + 1];
      Id drop =
          first_from(row << column_bits | (low & column_mask), row_starts_[row - first_row_], last);
      for (; drop < last && (keys_[drop] & column_mask) <= (high & column_mask); ++drop)
        visit(drop);
    }
  }

  /// Lists each drop's neighbours, as `LiquidView` describes. `padding` fills the unused places.
  void find_neighbours(const Drops& drops, Id padding, const Workers& workers);
  /// Returns the place of one of a drop's neighbours, from 0 to its group's row count.
  Id& neighbour(std::size_t drop, std::size_t row) {
    return neighbours[(drop / drops_in_group * most_neighbours + row) * drops_in_group +
                      drop % drops_in_group];
  }

  std::vector<Id> neighbours;
  std::vector<Id> row_counts;

 private:
  static constexpr std::uint32_t column_bits = 18;
  static constexpr std::uint32_t next_row = 1U << column_bits;
  static constexpr std::uint32_t column_mask = next_row - 1;
  /// How many columns are as wide as a row is high.
  static constexpr std::uint32_t columns_in_reach = 8;

  /// Points beyond the grid count as being at its edge, which makes searches slower but not wrong.
  std::uint32_t key_of(Vec2 point) const {
    const auto index = [](float value, std::uint32_t count, std::uint32_t margin) {
      const std::uint32_t cells = count / 2 - margin - 1;
      const auto half = static_cast<float>(cells);
      const float within = std::clamp(value, -half, half);
      const auto whole = static_cast<std::int32_t>(within);
      return static_cast<std::uint32_t>(whole - (static_cast<float>(whole) > within ? 1 : 0)) +
             count / 2;
    };
    return index(point.y * rows_per_pixel_, 1U << (32 - column_bits), 2) << column_bits |
           index(point.x * rows_per_pixel_ * columns_in_reach, next_row, columns_in_reach);
  }
  /// Returns the first drop of a range whose key is at least `key`. Unlike `std::lower_bound`, this
  /// search has no branch on the keys, which a processor would often guess wrong.
  Id first_from(std::uint32_t key, Id first, Id end) const {
    for (Id left = end - first; left > 0; left /= 2)
      first += (left - left / 2) * static_cast<Id>(keys_[first + left / 2] < key);
    return first;
  }
  void index_rows();
  void list_groups(const Drops& drops, Id padding, std::size_t begin, std::size_t end);

  float rows_per_pixel_ = 1;
  std::vector<std::uint32_t> keys_;
  /// The first drop of each row from `first_row_` to the last that has any, and then the count.
  std::vector<Id> row_starts_{0};
  std::uint32_t first_row_ = 0;
  /// Each drop's key above its index, and the room in which those are sorted.
  std::vector<std::uint64_t> order_;
  std::vector<std::uint64_t> spare_order_;
  Drops spare_drops_;
};

}  // namespace tumble::physics
