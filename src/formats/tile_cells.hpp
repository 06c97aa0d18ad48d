#pragma once

#include <array>
#include <map>

#include "formats/tile_grid.hpp"

namespace tumble {

/// The cells of a tile layer, stored sparsely in chunks that exist only where there are tiles.
class TileCells {
 public:
  static constexpr int side = 16;

  /// Returns a cell's tile id with its `flip` bits, or 0 if the cell is empty.
  std::uint32_t at(int x, int y) const;
  void set(int x, int y, std::uint32_t cell);

  /// Calls `visit(x, y, cell)` for each tile in the range. Only the chunks in it are looked at.
  template <class Visit>
  void each(CellRange range, Visit visit) const {
    const int first = chunk_of(range.left);
    auto next = chunks_.lower_bound({chunk_of(range.top), first});
    while (next != chunks_.end() && next->first.first * side < range.bottom) {
      const auto [row, column] = next->first;
      if (column < first || column * side >= range.right) {
        next = chunks_.lower_bound({column < first ? row : row + 1, first});
        continue;
      }
      const int left = std::max(range.left, column * side);
      const int right = std::min(range.right, (column + 1) * side);
      for (int y = std::max(range.top, row * side); y < std::min(range.bottom, (row + 1) * side);
           ++y) {
        for (int x = left; x < right; ++x) {
          if (const std::uint32_t cell = next->second[place_of(x, y)]) visit(x, y, cell);
        }
      }
      ++next;
    }
  }
  template <class Visit>
  void each(Visit visit) const {
    constexpr int end = 2 * TileGrid::farthest_cell;
    each({-end, -end, end, end}, visit);
  }

 private:
  static int chunk_of(int cell) { return cell >> 4; }
  static std::size_t place_of(int x, int y) {
    return static_cast<std::size_t>(y & (side - 1)) * side +
           static_cast<std::size_t>(x & (side - 1));
  }

  /// The chunks, keyed by row and then column.
  std::map<std::pair<int, int>, std::array<std::uint32_t, std::size_t{side} * side>> chunks_;
};

inline std::uint32_t TileCells::at(int x, int y) const {
  const auto found = chunks_.find({chunk_of(y), chunk_of(x)});
  return found == chunks_.end() ? 0 : found->second[place_of(x, y)];
}

inline void TileCells::set(int x, int y, std::uint32_t cell) {
  if ((cell & id_bits) == 0) cell = 0;
  if (cell != 0 || at(x, y) != 0) chunks_[{chunk_of(y), chunk_of(x)}][place_of(x, y)] = cell;
}

}  // namespace tumble
