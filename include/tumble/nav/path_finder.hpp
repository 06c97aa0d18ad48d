#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>

#include <tumble/core/cell.hpp>

namespace tumble::nav {

/// The directions in which a path may step from a cell.
enum class Ways {
  /// Steps go only horizontally and vertically.
  four,
  /// Steps may go diagonally too, but never past the corner of a blocked cell.
  eight,
};

/// The cost of a cell that no path can enter.
inline constexpr float blocked = std::numeric_limits<float>::infinity();

/// A path that a `PathFinder` found.
struct Path {
  /// The cells from the start to the goal, both included. The span is valid until the finder's next
  /// `find`.
  std::span<const Cell> cells{};
  /// The sum of each step's length times the cost of the cell that it enters.
  double cost = 0;
};

/// Finds the cheapest path across a grid, with A*. Among paths of equal cost it always picks the
/// same one. It allocates memory only when it is constructed. Use each finder from one thread at a
/// time.
class PathFinder {
 public:
  /// Makes a grid in which every cell costs 1. A side outside 1 to 4096 cells is an `Error`.
  explicit PathFinder(Cell size);
  /// Makes an independent finder with the same size and costs.
  PathFinder(const PathFinder& other);
  PathFinder(PathFinder&&) noexcept;
  PathFinder& operator=(PathFinder&&) noexcept;
  ~PathFinder();

  /// Returns the size of the grid, in cells.
  Cell size() const;
  /// Returns the cost of entering a cell. A cell that is off the grid is `blocked`.
  float cost(Cell cell) const;
  /// Sets the cost of entering a cell: `blocked`, or from 1 to 1000, rounded to the nearest 256th.
  /// Any other cost, or a cell that is off the grid, is an `Error`.
  void set_cost(Cell cell, float cost);

  /// Returns the cheapest path, or no value if there is none, as when either end is blocked.
  std::optional<Path> find(Cell from, Cell to, Ways ways = Ways::eight);

 private:
  struct State;
  State& state() const;
  std::unique_ptr<State> state_;
};

}  // namespace tumble::nav
