#include "physics/matter/drop_grid.hpp"

#include <numeric>

namespace tumble::physics {

// This is a radix sort, which is stable, so the order is the same everywhere.
void DropGrid::sort(Drops& drops, std::size_t count, float row_height) {
  rows_per_pixel_ = 1 / row_height;
  order_.resize(count);
  spare_order_.resize(count);
  constexpr std::size_t digits = 4;
  std::array<std::array<Id, 256>, digits> places{};
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t key = key_of(drops.motions[i].at);
    order_[i] = std::uint64_t{key} << 32U | i;
    for (std::size_t digit = 0; digit < digits; ++digit) ++places[digit][key >> (8 * digit) & 255U];
  }
  for (std::size_t digit = 0; digit < digits; ++digit) {
    std::exclusive_scan(places[digit].begin(), places[digit].end(), places[digit].begin(), Id{0});
    for (const std::uint64_t each : order_)
      spare_order_[places[digit][each >> (32 + 8 * digit) & 255U]++] = each;
    order_.swap(spare_order_);
  }
  keys_.resize(count);
  spare_drops_.resize(drops.size());
  for (std::size_t i = 0; i < count; ++i) {
    keys_[i] = static_cast<std::uint32_t>(order_[i] >> 32U);
    spare_drops_.copy(i, drops, static_cast<std::uint32_t>(order_[i]));
  }
  for (std::size_t i = count; i < drops.size(); ++i) spare_drops_.copy(i, drops, i);
  std::swap(drops, spare_drops_);
  index_rows();
}

void DropGrid::index_rows() {
  first_row_ = keys_.empty() ? 0 : keys_.front() >> column_bits;
  row_starts_.assign(keys_.empty() ? 1 : (keys_.back() >> column_bits) - first_row_ + 2, 0);
  for (const std::uint32_t key : keys_) ++row_starts_[(key >> column_bits) - first_row_ + 1];
  std::partial_sum(row_starts_.begin(), row_starts_.end(), row_starts_.begin());
}

void DropGrid::find_neighbours(const Drops& drops, Id padding, const Workers& workers) {
  const std::size_t groups = (keys_.size() + drops_in_group - 1) / drops_in_group;
  neighbours.resize(groups * most_neighbours * drops_in_group);
  row_counts.resize(groups);
  workers.for_each(groups, 32, [&](std::size_t begin, std::size_t end) {
    list_groups(drops, padding, begin, end);
  });
}

void DropGrid::list_groups(const Drops& drops, Id padding, std::size_t begin, std::size_t end) {
  const std::uint32_t* keys = keys_.data();
  const DropMotion* motions = drops.motions.data();
  const auto count = static_cast<Id>(keys_.size());
  const float reach_squared = 1 / (rows_per_pixel_ * rows_per_pixel_);
  // For the rows below, at and above a drop, the first drop that may be near it.
  std::array<Id, 3> firsts{};
  for (std::uint32_t row = 0; row < 3; ++row) {
    const std::uint32_t least =
        keys[begin * drops_in_group] + row * next_row - next_row - columns_in_reach;
    firsts[row] = static_cast<Id>(std::lower_bound(keys, keys + count, least) - keys);
  }
  for (std::size_t group = begin; group < end; ++group) {
    Id* const table = &neighbour(group * drops_in_group, 0);
    std::array<Id, drops_in_group> found{};
    for (Id lane = 0, i = static_cast<Id>(group * drops_in_group);
         lane < drops_in_group && i < count; ++lane, ++i) {
      const Vec2 at = motions[i].at;
      Id listed = 0;
      for (std::uint32_t row = 0; row < 3; ++row) {
        const std::uint32_t middle = keys[i] + row * next_row - next_row;
        Id j = firsts[row];
        while (j < count && keys[j] < middle - columns_in_reach) ++j;
        firsts[row] = j;
        for (; j < count && keys[j] <= middle + columns_in_reach && listed < most_neighbours; ++j) {
          const Vec2 apart = motions[j].at - at;
          table[listed * drops_in_group + lane] = j;
          listed += static_cast<Id>(dot(apart, apart) < reach_squared) & static_cast<Id>(j != i);
        }
      }
      found[lane] = listed;
    }
    row_counts[group] = *std::max_element(found.begin(), found.end());
    for (Id lane = 0; lane < drops_in_group; ++lane) {
      for (Id row = found[lane]; row < row_counts[group]; ++row)
        table[row * drops_in_group + lane] = padding;
    }
  }
}

}  // namespace tumble::physics
