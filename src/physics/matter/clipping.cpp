// Polygon clipping by snap rounding (Hobby, "Practical segment intersection with finite precision
// output"). Each cell of the grid that holds a corner or a crossing is hot, and each side is bent
// through the middle of every hot cell that it passes. The fragments then meet only at their ends.

#include "physics/matter/clipping.hpp"

#include <utility>

#include <tumble/core/error.hpp>

namespace tumble::physics {
namespace {

constexpr std::size_t most_crossings = 65536;

/// A winding number for each of the two operands.
using Windings = std::array<int, 2>;

/// A straight piece of an outline, for which `low < high`.
struct Fragment {
  GridPoint low;
  GridPoint high;
  /// How much greater the windings are on its left than on its right.
  Windings step{};
  Windings left{};
};

/// A side of the result, which has the solid on its left.
struct Border {
  GridPoint from;
  GridPoint to;
  bool is_taken = false;
};

Fragment fragment_between(GridPoint from, GridPoint to, Windings step) {
  return from < to ? Fragment{from, to, step} : Fragment{to, from, {-step[0], -step[1]}};
}

/// Sorts fragments by their lower ends and then counter-clockwise, and adds up those that coincide.
void merge_fragments(std::vector<Fragment>& all) {
  std::sort(all.begin(), all.end(), [](const Fragment& a, const Fragment& b) {
    if (a.low != b.low) return a.low < b.low;
    const std::int64_t turn = left_turn(a.low, a.high, b.high);
    return turn != 0 ? turn > 0 : a.high < b.high;
  });
  std::size_t count = 0;
  for (const Fragment& each : all) {
    Fragment* last = count > 0 ? &all[count - 1] : nullptr;
    if (last && last->low == each.low && last->high == each.high) {
      last->step = {last->step[0] + each.step[0], last->step[1] + each.step[1]};
    } else {
      all[count++] = each;
    }
  }
  all.resize(count);
  std::erase_if(all, [](const Fragment& each) { return each.step == Windings{}; });
}

bool are_opposite(std::int64_t a, std::int64_t b) { return (a < 0 && b > 0) || (a > 0 && b < 0); }

void add_crossing(const Fragment& a, const Fragment& b, std::vector<GridPoint>& hot) {
  const std::int64_t from = left_turn(b.low, b.high, a.low);
  const std::int64_t to = left_turn(b.low, b.high, a.high);
  if (!are_opposite(from, to) ||
      !are_opposite(left_turn(a.low, a.high, b.low), left_turn(a.low, a.high, b.high)))
    return;
  const double share = static_cast<double>(from) / static_cast<double>(from - to);
  // The crossing is known to far better than `doubt`, and a spare hot cell does no harm.
  constexpr double doubt = 1e-6;
  const auto cell = [share](std::int32_t low, std::int32_t high, double error) {
    return static_cast<std::int32_t>(std::floor(low + (high - low) * share + 0.5 + error));
  };
  for (auto x = cell(a.low.x, a.high.x, -doubt); x <= cell(a.low.x, a.high.x, doubt); ++x) {
    for (auto y = cell(a.low.y, a.high.y, -doubt); y <= cell(a.low.y, a.high.y, doubt); ++y)
      hot.push_back({x, y});
  }
}

/// Returns the hot cells of sorted sides, in order.
std::vector<GridPoint> hot_cells(const std::vector<Fragment>& sides) {
  std::vector<GridPoint> hot;
  hot.reserve(3 * sides.size());
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Fragment& a = sides[i];
    const auto [bottom, top] = std::minmax(a.low.y, a.high.y);
    hot.push_back(a.low);
    hot.push_back(a.high);
    for (std::size_t j = i + 1; j < sides.size() && sides[j].low.x <= a.high.x; ++j) {
      const Fragment& b = sides[j];
      if (std::max(b.low.y, b.high.y) >= bottom && std::min(b.low.y, b.high.y) <= top)
        add_crossing(a, b, hot);
    }
    if (hot.size() > 2 * sides.size() + most_crossings)
      throw Error("these outlines cross more than {} times", most_crossings);
  }
  std::sort(hot.begin(), hot.end());
  hot.erase(std::unique(hot.begin(), hot.end()), hot.end());
  return hot;
}

/// Whether a side passes through a cell, which includes its left and bottom borders.
bool passes_through(const Fragment& side, GridPoint cell) {
  if (cell.y < std::min(side.low.y, side.high.y) || cell.y > std::max(side.low.y, side.high.y))
    return false;
  const GridPoint way = side.high - side.low;
  const std::int64_t twice = 2 * left_turn(side.low, side.high, cell);
  return std::abs(twice) < way.x + std::abs(way.y) || (way.y < 0 && twice == way.x - way.y);
}

std::vector<Fragment> snapped(const std::vector<Fragment>& sides) {
  const std::vector<GridPoint> hot = hot_cells(sides);
  std::vector<Fragment> fragments;
  fragments.reserve(2 * sides.size());
  std::vector<GridPoint> path;
  for (const Fragment& side : sides) {
    path.clear();
    for (auto cell = std::lower_bound(hot.begin(), hot.end(), GridPoint{side.low.x, -grid_reach});
         cell != hot.end() && cell->x <= side.high.x; ++cell) {
      if (passes_through(side, *cell)) path.push_back(*cell);
    }
    std::sort(path.begin(), path.end(), [way = side.high - side.low](GridPoint a, GridPoint b) {
      return dot(b - a, way) > 0;
    });
    for (std::size_t i = 1; i < path.size(); ++i)
      fragments.push_back(fragment_between(path[i - 1], path[i], side.step));
  }
  merge_fragments(fragments);
  return fragments;
}

bool is_solid(Windings windings, ClipOperation operation) {
  if (operation == ClipOperation::unite) return windings != Windings{};
  return windings[0] != 0 && (windings[1] != 0) == (operation == ClipOperation::intersect);
}

/// Sweeps a line from left to right, to find the windings beside each fragment.
std::vector<Border> find_borders(std::vector<Fragment>& fragments, ClipOperation operation) {
  std::vector<Border> borders;
  borders.reserve(fragments.size());
  // The fragments that the line crosses, from the bottom up.
  std::vector<const Fragment*> crossed;
  for (Fragment& next : fragments) {
    std::erase_if(crossed, [&next](const Fragment* each) { return each->high <= next.low; });
    const auto above = std::partition_point(crossed.begin(), crossed.end(), [&next](auto* each) {
      return left_turn(each->low, each->high, next.low) >= 0;
    });
    const Windings right = above == crossed.begin() ? Windings{} : (*(above - 1))->left;
    next.left = {right[0] + next.step[0], right[1] + next.step[1]};
    crossed.insert(above, &next);
    if (is_solid(next.left, operation) == is_solid(right, operation)) continue;
    borders.push_back(is_solid(right, operation) ? Border{next.high, next.low}
                                                 : Border{next.low, next.high});
  }
  std::sort(borders.begin(), borders.end(), [](const Border& a, const Border& b) {
    return a.from != b.from ? a.from < b.from : a.to < b.to;
  });
  return borders;
}

/// Returns the border that turns most sharply left from this one. Areas that touch only at a point
/// then get rings of their own.
Border& next_border(std::vector<Border>& borders, const Border& arriving) {
  const GridPoint way = arriving.to - arriving.from;
  const auto first = std::partition_point(
      borders.begin(), borders.end(), [&](const Border& each) { return each.from < arriving.to; });
  auto best = first;
  for (auto each = first + 1; each != borders.end() && each->from == arriving.to; ++each) {
    const bool is_left = cross(way, each->to - each->from) > 0;
    const bool best_is_left = cross(way, best->to - best->from) > 0;
    if (is_left != best_is_left ? is_left : left_turn(each->from, best->to, each->to) > 0)
      best = each;
  }
  return *best;
}

Ring without_straight_corners(const Ring& ring) {
  Ring kept;
  kept.reserve(ring.size());
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const GridPoint before = ring[(i + ring.size() - 1) % ring.size()];
    if (left_turn(before, ring[i], ring[(i + 1) % ring.size()]) != 0) kept.push_back(ring[i]);
  }
  return kept;
}

std::vector<Face> link_faces(std::vector<Border>& borders) {
  std::vector<Face> faces;
  std::vector<double> areas;
  std::vector<Ring> holes;
  for (Border& start : borders) {
    Ring ring;
    for (Border* each = &start; !std::exchange(each->is_taken, true);
         each = &next_border(borders, *each))
      ring.push_back(each->from);
    const double area = area_of({&ring, 1});
    if (area > 0) {
      faces.push_back({without_straight_corners(ring)});
      areas.push_back(area);
    } else if (area < 0) {
      holes.push_back(std::move(ring));
    }
  }
  for (const Ring& hole : holes) {
    // The middle of a fragment is on no other ring.
    const double x = (hole[0].x + hole[1].x) / 2.0;
    const double y = (hole[0].y + hole[1].y) / 2.0;
    std::size_t owner = faces.size();
    for (std::size_t i = 0; i < faces.size(); ++i) {
      if ((owner == faces.size() || areas[i] < areas[owner]) &&
          winding_at({faces[i].data(), 1}, x, y) != 0)
        owner = i;
    }
    faces.at(owner).push_back(without_straight_corners(hole));
  }
  return faces;
}

}  // namespace

std::vector<Face> clip(std::span<const Ring> subject, ClipOperation operation,
                       std::span<const Ring> cutter) {
  std::vector<Fragment> sides;
  for (const auto& [rings, step] : {std::pair{subject, Windings{1, 0}}, {cutter, {0, 1}}}) {
    for (const Ring& ring : rings) {
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const GridPoint next = ring[(i + 1) % ring.size()];
        if (next != ring[i]) sides.push_back(fragment_between(ring[i], next, step));
      }
    }
  }
  merge_fragments(sides);
  std::vector<Fragment> fragments = snapped(sides);
  std::vector<Border> borders = find_borders(fragments, operation);
  return link_faces(borders);
}

}  // namespace tumble::physics
