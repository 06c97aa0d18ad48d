#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/transform.hpp"

// Everything here is in Tiled's terms: pixels and cells from the top left, with y down.
namespace tumble {

/// The high bits of a cell, beside its tile's id.
namespace flip {
inline constexpr std::uint32_t across = 1U << 31U;
inline constexpr std::uint32_t down = 1U << 30U;
/// On a hexagonal map, this turns by 60 degrees and the next by 120.
inline constexpr std::uint32_t diagonal = 1U << 29U;
inline constexpr std::uint32_t third = 1U << 28U;
}  // namespace flip
inline constexpr std::uint32_t id_bits = flip::third - 1;

/// From `left` and `top` up to, but without, `right` and `bottom`.
struct CellRange {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// Where a map's cells are.
struct TileGrid {
  enum Orientation { orthogonal, isometric, staggered, hexagonal, oblique };
  static constexpr int farthest_cell = 1 << 20;

  /// The top left of the box round a cell. On an oblique map, the box has the size of `cell`, and
  /// shares its lower left corner with the slanted cell.
  Vec2 corner(int x, int y) const;
  Vec2 center(int x, int y) const;
  std::vector<Vec2> outline(int x, int y) const;
  std::pair<int, int> cell_at(Vec2 point) const;
  /// Takes in at least the cells that touch the area.
  CellRange cells_over(Rect area) const;
  Rect bounds(CellRange cells) const;
  /// Cells are drawn in rising order of this.
  std::int64_t order(int x, int y) const;
  /// An object's place, which on an isometric or oblique map is measured along the two slopes.
  Vec2 project(Vec2 point) const;
  /// Takes a tile's image, as the square from -1 to 1, to where it is drawn from the lower left
  /// corner of its cell.
  Transform placing(std::uint32_t bits, Vec2 image) const;

  Orientation orientation = orthogonal;
  /// From the map's header, in cells.
  int width = 0;
  int height = 0;
  Vec2 cell{};
  /// Of a hexagon's two sides that lie along an axis.
  float side = 0;
  /// On an oblique map, how far right each row is of the one above, and how far down each column.
  Vec2 skew{};
  /// Whether columns are shifted, and not rows; and whether the even ones are.
  bool staggers_columns = false;
  bool staggers_even = false;
  bool leftward = false;
  bool upward = false;

 private:
  bool is_shifted(int index) const { return (index % 2 == 0) == staggers_even; }
  /// Takes an orthogonal map's pixels to an oblique one's.
  Transform shear() const { return {{1, skew.y / cell.x}, {skew.x / cell.y, 1}, {}}; }
  /// From one cell to the next along each axis, on any but an isometric or oblique map.
  Vec2 pitch() const;
};

}  // namespace tumble
