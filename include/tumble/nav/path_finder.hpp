#pragma once

#include <limits>
#include <memory>
#include <optional>
#include <span>

#include <tumble/core/cell.hpp>

namespace tumble::nav {

enum class Ways {
  /// Across and along.
  four,
  /// Diagonally too, but never past the corner of a blocked cell.
  eight,
};

inline constexpr float blocked = std::numeric_limits<float>::infinity();

struct Path {
  /// From the start to the goal, both included. Valid until the finder's next `find`.
  std::span<const Cell> cells{};
  /// The sum of each step's length times the cost of the cell that it enters.
  double cost = 0;
};

/// Finds the cheapest way across a grid (A*). Of equal ways it always gives the same one, and it
/// allocates only when it is made. Use each from one thread at a time.
class PathFinder {
 public:
  /// Of at most 4096 by 4096 cells, each of cost 1.
  explicit PathFinder(Cell size);
  /// A copy has the same costs.
  PathFinder(const PathFinder& other);
  PathFinder(PathFinder&&) noexcept;
  PathFinder& operator=(PathFinder&&) noexcept;
  ~PathFinder();

  Cell size() const;
  /// What is off the grid is `blocked`.
  float cost(Cell cell) const;
  /// From 1 to 1000, kept to the nearest 256th; or `blocked`.
  void set_cost(Cell cell, float cost);

  /// Nothing if there is no way, as when either end is blocked.
  std::optional<Path> find(Cell from, Cell to, Ways ways = Ways::eight);

 private:
  struct State;
  State& state() const;
  std::unique_ptr<State> state_;
};

}  // namespace tumble::nav
