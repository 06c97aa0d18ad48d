#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "core/transform.hpp"

// Everything in this header uses Tiled's coordinates: pixels and cells from the top left, with y
// down.
namespace tumble {

/// The flip flags, which a cell keeps in its high bits beside its tile's id.
namespace flip {
inline constexpr std::uint32_t across = 1U << 31U;
inline constexpr std::uint32_t down = 1U << 30U;
/// On a hexagonal map, `diagonal` rotates a tile by 60 degrees and `third` by 120.
inline constexpr std::uint32_t diagonal = 1U << 29U;
inline constexpr std::uint32_t third = 1U << 28U;
}  // namespace flip
inline constexpr std::uint32_t id_bits = flip::third - 1;

/// A rectangle of cells that includes `left` and `top`, and excludes `right` and `bottom`.
struct CellRange {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
};

/// The geometry of a map's grid, which converts between cells and pixels for every orientation.
struct TileGrid {
  enum Orientation { orthogonal, isometric, staggered, hexagonal, oblique };
  static constexpr int farthest_cell = 1 << 20;

  /// Returns the top left of a cell's bounding box. On an oblique map, the box has the size of
  /// `cell`, and shares its lower left corner with the slanted cell.
  Vec2 corner(int x, int y) const;
  Vec2 center(int x, int y) const;
  std::vector<Vec2> outline(int x, int y) const;
  std::pair<int, int> cell_at(Vec2 point) const;
  /// Returns a range that includes every cell that touches the area, and perhaps a few more.
  CellRange cells_over(Rect area) const;
  Rect bounds(CellRange cells) const;
  /// Returns a cell's sort key. Cells are drawn in rising order of it.
  std::int64_t order(int x, int y) const;
  /// Converts an object's position to pixels. On an isometric or oblique map, Tiled measures it
  /// along the grid's two slanted axes.
  Vec2 project(Vec2 point) const;
  /// Returns the transform that takes a tile's image, as the square from -1 to 1, to where it is
  /// drawn relative to the lower left corner of its cell. `bits` holds the `flip` flags.
  Transform placing(std::uint32_t bits, Vec2 image) const;

  Orientation orientation = orthogonal;
  /// The map's size in cells, as its header gives it.
  int width = 0;
  int height = 0;
  Vec2 cell{};
  /// The length of the two sides of a hexagon that lie along an axis.
  float side = 0;
  /// On an oblique map, how far each row is shifted right of the one above, and how far each column
  /// is shifted down.
  Vec2 skew{};
  /// Whether the map staggers its columns instead of its rows, and whether it shifts the even ones
  /// instead of the odd.
  bool staggers_columns = false;
  bool staggers_even = false;
  bool leftward = false;
  bool upward = false;

 private:
  bool is_shifted(int index) const { return (index % 2 == 0) == staggers_even; }
  /// Returns the transform from an orthogonal map's pixels to an oblique map's.
  Transform shear() const { return {{1, skew.y / cell.x}, {skew.x / cell.y, 1}, {}}; }
  /// Returns the distance from one cell to the next along each axis. It does not apply to an
  /// isometric or oblique map.
  Vec2 pitch() const;
};

}  // namespace tumble
