#pragma once

#include <array>
#include <bit>
#include <vector>

#include <tumble/core/geometry.hpp>

#include "physics/collision/id.hpp"

namespace tumble::physics {

/// Whether two boxes overlap or touch. Unlike `Rect::overlaps`, it counts a shared edge, so that a
/// box of no size finds things.
inline bool boxes_touch(const Rect& a, const Rect& b) {
  return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

/// The broad phase's spatial index: a hierarchical hash grid, whose cells double in size from one
/// level to the next. A box is stored once: in the finest level whose cells are as large as it is,
/// in the cell that holds its lower left corner. So adding, moving or removing a box costs the same
/// in a world of any size.
class HashGrid {
 public:
  /// Adds a box, or moves the one that has this id.
  void put(Id id, Rect box);
  void remove(Id id);
  const Rect& box(Id id) const { return entries_[id].box; }

  /// Calls `visit(id)` once for each box that touches `area`. The order depends on what else is in
  /// the grid, so sort the results if their order matters.
  template <class Visit>
  void visit(Rect area, Visit visit) const {
    area = bounded(area);
    for (std::uint32_t left = used_levels_; left != 0; left &= left - 1) {
      const int index = std::countr_zero(left);
      const Level& level = levels_[static_cast<std::size_t>(index)];
      const Place low = place_of(area.min - level.largest, index);
      const Place high = place_of(area.max, index);
      const auto cells = (std::int64_t{high.x} - low.x + 1) * (std::int64_t{high.y} - low.y + 1);
      if (cells >= std::int64_t{level.count}) {
        for (Id id = level.first; id != no_id; id = entries_[id].in_level.next) {
          if (boxes_touch(entries_[id].box, area)) visit(id);
        }
        continue;
      }
      for (Place cell = low; cell.y <= high.y; ++cell.y) {
        for (cell.x = low.x; cell.x <= high.x; ++cell.x) {
          for (Id id = buckets_[bucket_of(cell)]; id != no_id; id = entries_[id].in_bucket.next) {
            if (boxes_touch(entries_[id].box, area) && entries_[id].place == cell) visit(id);
          }
        }
      }
    }
  }

  std::size_t bytes() const {
    return entries_.size() * sizeof(Entry) + buckets_.size() * sizeof(Id);
  }

 private:
  /// A cell of one level.
  struct Place {
    std::int32_t x = 0;
    std::int32_t y = 0;
    /// The level is negative for a box that is not in the grid.
    std::int32_t level = -1;
    friend bool operator==(const Place&, const Place&) = default;
  };
  struct Entry {
    Rect box;
    ListLinks in_bucket;
    Place place;
    ListLinks in_level;
  };
  struct Level {
    Id first = no_id;
    std::uint32_t count = 0;
    /// The greatest width and height of any box that has been in this level since it was last
    /// empty.
    Vec2 largest;
  };

  /// Clamps a box so that its cell coordinates fit in an `int`. Anything that has fallen farther is
  /// treated as being at the bound.
  static Rect bounded(Rect box) {
    constexpr Rect everywhere{{-5e8F, -5e8F}, {5e8F, 5e8F}};
    return {everywhere.nearest(box.min), everywhere.nearest(box.max)};
  }

  static Place place_of(Vec2 point, int level) {
    const auto cell = [level](float value) {
      const auto whole = static_cast<std::int32_t>(value);
      return (static_cast<float>(whole) > value ? whole - 1 : whole) >> level;
    };
    return {cell(point.x), cell(point.y), level};
  }

  std::size_t bucket_of(Place cell) const {
    const auto bits = [](std::int32_t value) { return static_cast<std::uint32_t>(value); };
    const std::uint32_t row = (bits(cell.y) * 32 + bits(cell.level)) * 0x9e3779b1U;
    return (bits(cell.x) + (row >> 8U)) & (buckets_.size() - 1);
  }
  void add_to_bucket(Id id);

  std::vector<Entry> entries_;
  /// The first entry of each hash bucket. The number of buckets is a power of two, and at least the
  /// number of entries.
  std::vector<Id> buckets_;
  std::array<Level, 31> levels_;
  /// A bit mask of the levels that are not empty.
  std::uint32_t used_levels_ = 0;
};

}  // namespace tumble::physics
