#include <tumble/nav/path_finder.hpp>

#include <array>

#include <tumble/core/error.hpp>

#include "core/check.hpp"
#include "nav/frontier.hpp"

namespace tumble::nav {
namespace {

constexpr int longest_side = 4096;
constexpr float most_cost = 1000;
// Lengths and costs are integers, so that equal paths tie exactly. The longest path through the
// most costly cells still fits in 64 bits.
constexpr std::uint64_t straight = 1'136'689;
constexpr std::uint64_t diagonal = 1'607'521;  // Their ratio is the root of 2, to 12 places.
constexpr std::uint32_t unit_cost = 256;

/// The steps to a cell's neighbours. The first four are straight, and the rest are diagonal.
constexpr std::array<Cell, 8> steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// The A* heuristic: returns the cost of the path if nothing were in the way.
std::uint64_t estimate(Cell from, Cell to, Ways ways) {
  const auto across = static_cast<std::uint64_t>(std::abs(to.x - from.x));
  const auto along = static_cast<std::uint64_t>(std::abs(to.y - from.y));
  const std::uint64_t slanting = ways == Ways::eight ? std::min(across, along) : 0;
  return ((across + along - 2 * slanting) * straight + slanting * diagonal) * unit_cost;
}

}  // namespace

struct PathFinder::State {
  struct Visit {
    std::uint64_t spent = 0;
    /// The number of the search that wrote this entry. The other fields are stale in any other
    /// search.
    std::uint64_t search = 0;
    /// The index in `steps` of the step that led to this cell.
    std::uint8_t step = 0;
  };

  State(Cell grid, std::size_t count)
      : size(grid), costs(count, unit_cost), visits(count), frontier(count) {
    path.reserve(count);
  }

  bool has(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size.x && cell.y < size.y;
  }
  std::uint32_t index_of(Cell cell) const {
    return static_cast<std::uint32_t>(cell.y * size.x + cell.x);
  }
  std::uint32_t cost_of(Cell cell) const { return has(cell) ? costs[index_of(cell)] : 0; }

  void leave(Cell cell, Cell goal, Ways ways) {
    const std::uint64_t so_far = visits[index_of(cell)].spent;
    for (std::size_t i = 0; i < (ways == Ways::eight ? 8U : 4U); ++i) {
      const Cell next{cell.x + steps[i].x, cell.y + steps[i].y};
      const std::uint32_t cost = cost_of(next);
      if (cost == 0) continue;
      if (i >= 4 && (cost_of({next.x, cell.y}) == 0 || cost_of({cell.x, next.y}) == 0)) continue;
      const std::uint64_t spent = so_far + (i < 4 ? straight : diagonal) * cost;
      Visit& visit = visits[index_of(next)];
      const bool is_new = visit.search != searches;
      // The heuristic is consistent, so a cell that has been expanded is never reached more
      // cheaply.
      if (!is_new && spent >= visit.spent) continue;
      visit = {spent, searches, static_cast<std::uint8_t>(i)};
      const std::uint64_t rest = estimate(next, goal, ways);
      const Frontier::Entry entry{spent + rest, rest, index_of(next)};
      is_new ? frontier.add(entry) : frontier.improve(entry);
    }
  }

  Path trace(Cell from, Cell to) {
    path.assign(1, to);
    while (path.back() != from) {
      const Cell step = steps.at(visits[index_of(path.back())].step);
      path.push_back({path.back().x - step.x, path.back().y - step.y});
    }
    std::reverse(path.begin(), path.end());
    return {path, static_cast<double>(visits[index_of(to)].spent) / (straight * unit_cost)};
  }

  Cell size;
  /// Each cell's cost, where `unit_cost` stands for 1. A blocked cell has 0.
  std::vector<std::uint32_t> costs;
  std::vector<Visit> visits;
  Frontier frontier;
  std::vector<Cell> path;
  std::uint64_t searches = 0;
};

PathFinder::PathFinder(Cell size) {
  if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > longest_side) {
    throw Error("a path finder's sides are from 1 to {} cells, not {} by {}", longest_side, size.x,
                size.y);
  }
  state_ = std::make_unique<State>(size, static_cast<std::size_t>(size.x) * size.y);
}

PathFinder::PathFinder(const PathFinder& other) : PathFinder(other.size()) {
  state_->costs = other.state().costs;
}

PathFinder::PathFinder(PathFinder&&) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&&) noexcept = default;
PathFinder::~PathFinder() = default;

PathFinder::State& PathFinder::state() const {
  if (!state_) throw Error("this path finder was moved elsewhere");
  return *state_;
}

Cell PathFinder::size() const { return state().size; }

float PathFinder::cost(Cell cell) const {
  const std::uint32_t cost = state().cost_of(cell);
  return cost == 0 ? blocked : static_cast<float>(cost) / unit_cost;
}

void PathFinder::set_cost(Cell cell, float cost) {
  State& grid = state();
  if (!grid.has(cell)) {
    throw Error("cell [{}, {}] is off the grid, whose cells run from [0, 0] to [{}, {}]", cell.x,
                cell.y, grid.size.x - 1, grid.size.y - 1);
  }
  grid.costs[grid.index_of(cell)] =
      cost == blocked ? 0
                      : static_cast<std::uint32_t>(
                            std::lround(check::within("cost", cost, 1, most_cost) * unit_cost));
}

std::optional<Path> PathFinder::find(Cell from, Cell to, Ways ways) {
  State& grid = state();
  if (grid.cost_of(from) == 0 || grid.cost_of(to) == 0) return std::nullopt;
  grid.visits[grid.index_of(from)] = {0, ++grid.searches};
  grid.frontier.clear();
  grid.frontier.add({0, 0, grid.index_of(from)});
  while (!grid.frontier.empty()) {
    const auto index = static_cast<int>(grid.frontier.take());
    const Cell cell{index % grid.size.x, index / grid.size.x};
    if (cell == to) return grid.trace(from, to);
    grid.leave(cell, to, ways);
  }
  return std::nullopt;
}

}  // namespace tumble::nav
