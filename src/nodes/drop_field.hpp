#pragma once

#include <span>

#include <tumble/core/geometry.hpp>

namespace tumble {

/// A drop of `Metaballs`, with the offset to the end of its streak.
struct StreakedDrop {
  Vec2 at;
  Vec2 tail;
};

/// A grid of numbers, in rows, which are 0 apart from where drops have added to them.
struct DropField {
  /// The columns from `first` up to `end` hold all of a row that is not 0.
  struct Extent {
    int first;
    int end;
  };
  /// Each row has this many spare columns, so that a drop can be added several at a time.
  static constexpr int padding = 4;

  float* row(int y) const { return values + std::ptrdiff_t{y} * (columns + padding); }

  float* values;
  std::span<Extent> extents;
  int columns;
};

/// Adds drops to a field. Their places and `radius` are in cells.
extern void (*const add_to_field)(DropField field, std::span<const StreakedDrop> drops,
                                  float radius);

}  // namespace tumble
