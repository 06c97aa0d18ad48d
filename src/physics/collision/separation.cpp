#include "physics/collision/separation.hpp"

#include <limits>

namespace tumble::physics {
namespace {

constexpr float no_gap = std::numeric_limits<float>::lowest();

struct SideGap {
  float gap = no_gap;
  std::size_t side = 0;
};

/// Finds the side of `own` that `other` is farthest outside of, ignoring the radii.
SideGap best_side(const Hull& own, const Hull& other, unsigned hidden) {
  SideGap best;
  for (std::size_t i = 0; own.count > 1 && i < own.count; ++i) {
    const auto [point, normal] = own.room[i];
    float gap = dot(other.room[0].point - point, normal);
    for (std::size_t j = 1; j < other.count; ++j)
      gap = std::min(gap, dot(other.room[j].point - point, normal));
    if (gap > best.gap && (hidden >> i & 1U) == 0) best = {gap, i};
  }
  return best;
}

/// Returns the separation along the line between the two nearest corners, ignoring the radii.
Separation between_corners(const Hull& a, const Hull& b) {
  Separation found{.gap = no_gap};
  float least = std::numeric_limits<float>::max();
  Vec2 way;
  for (std::size_t i = 0; i < a.count; ++i) {
    for (const Corner& corner : b.corners()) {
      const Vec2 apart = corner.point - a.room[i].point;
      if (dot(apart, apart) >= least) continue;
      least = dot(apart, apart);
      way = apart;
      found.index = i;
    }
  }
  if (least > 1e-20F) found.normal = way / std::sqrt(least);
  found.gap = -b.support(-found.normal) - a.support(found.normal);
  return found;
}

}  // namespace

Separation separation(const Hull& a, const Hull& b, float tie, HiddenSides hidden) {
  const SideGap of_a = best_side(a, b, hidden[0]);
  const SideGap of_b = best_side(b, a, hidden[1]);
  Separation found =
      of_b.gap > of_a.gap + tie
          ? Separation{of_b.gap, -b.room[of_b.side].normal, Separation::side_of_b, of_b.side}
          : Separation{of_a.gap, a.room[of_a.side].normal, Separation::side_of_a, of_a.side};
  // Polygons that overlap always part soonest along a side's normal, and so do sharp ones that are
  // about to touch. A point or a segment has too few sides for that to hold.
  const bool may_be_corners = (a.count <= 2 && b.count <= 2) ||
                              (found.gap > 0 && (a.radius + b.radius > 0 || b.count == 1));
  if (found.gap == no_gap || (may_be_corners && hidden == HiddenSides{})) {
    const Separation nearest = between_corners(a, b);
    // A side gives a circle no second contact point, so there is no reason to prefer a side.
    if (nearest.gap > found.gap + (a.count > 1 && b.count > 1 ? tie : 0)) found = nearest;
  }
  found.gap -= a.radius + b.radius;
  return found;
}

Separation separation(const Hull& hull, Vec2 point) {
  return separation(hull, hull_of({&point, 1}, 0));
}

}  // namespace tumble::physics
