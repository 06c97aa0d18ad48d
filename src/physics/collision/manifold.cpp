#include "physics/collision/manifold.hpp"

#include <utility>

namespace tumble::physics {
namespace {

/// Returns the side of a hull whose normal is most nearly opposite to `normal`.
std::size_t side_facing(const Hull& hull, Vec2 normal) {
  std::size_t best = 0;
  for (std::size_t i = 1; i < hull.count; ++i) {
    if (dot(hull.room[i].normal, normal) < dot(hull.room[best].normal, normal)) best = i;
  }
  return best;
}

/// Clips `incident` to the width of a side of `reference`. The points are on `reference`.
void clip_to_side(const Hull& reference, std::size_t side, const Hull& incident, float slop,
                  Manifold& manifold) {
  const auto [start, normal] = reference.room[side];
  const Vec2 tangent = perpendicular(normal);
  const float width = dot(reference.end_of_side(side) - start, tangent);
  const float radii = reference.radius + incident.radius;
  const float reach = radii > 0 ? radii : -slop;
  const float origin = dot(start, tangent);
  if (incident.support(tangent) - origin < -reach ||
      -incident.support(-tangent) - origin > width + reach)
    return;

  // From here on, x is along the side and y is the height above it.
  const auto seen = [&, start = start, normal = normal](Vec2 point) {
    return Vec2{dot(point - start, tangent), dot(point - start, normal)};
  };
  const auto add = [&, start = start, normal = normal](Vec2 point) {
    manifold.points[manifold.count++] = {start + tangent * point.x + normal * reference.radius,
                                         point.y - radii};
  };
  const std::size_t facing = side_facing(incident, normal);
  const Vec2 low = seen(incident.end_of_side(facing));
  const Vec2 high = seen(incident.room[facing].point);
  const float from = std::max(low.x, 0.0F);
  const float to = std::min(high.x, width);
  if (to - from > slop) {
    const float slope = (high.y - low.y) / (high.x - low.x);
    add({from, low.y + slope * (from - low.x)});
    add({to, high.y - slope * (high.x - to)});
  } else if (const Vec2 deepest = low.y < high.y ? low : high;
             deepest.x > -radii - slop && deepest.x < width + radii + slop) {
    add(deepest);
  }
}

}  // namespace

Manifold manifold_of(const Hull& a, const Hull& b, const Separation& apart, float slop) {
  Manifold manifold{.separation = apart, .count = 0, .points = {}};
  if (apart.kind == Separation::corners) {
    manifold.points[manifold.count++] = {a.room[apart.index].point + apart.normal * a.radius,
                                         apart.gap};
  } else if (apart.kind == Separation::side_of_a) {
    clip_to_side(a, apart.index, b, slop, manifold);
  } else {
    clip_to_side(b, apart.index, a, slop, manifold);
    for (Manifold::Point& point : manifold.points) point.at -= apart.normal * point.gap;
    if (manifold.count > 1) std::swap(manifold.points[0], manifold.points[1]);
  }
  return manifold;
}

}  // namespace tumble::physics
