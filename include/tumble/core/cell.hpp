#pragma once

namespace tumble {

/// A column and row of a grid, counted from 0 at its lower left corner, or a size in cells.
struct Cell {
  int x = 0;
  int y = 0;

  friend bool operator==(Cell, Cell) = default;
};

}  // namespace tumble
