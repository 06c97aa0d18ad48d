#include "physics/collision/hull.hpp"

#include "core/sine.hpp"

namespace tumble::physics {

Rotation rotation_in_degrees(double degrees) {
  const auto [sine, cosine] = math::sin_and_cos(degrees);
  return {static_cast<float>(cosine), static_cast<float>(sine)};
}

Hull hull_of(std::span<const Vec2> points, float radius) {
  Hull hull;
  hull.count = points.size();
  hull.radius = radius;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 side = points[(i + 1) % points.size()] - points[i];
    hull.room[i] = {points[i], -perpendicular(normalized(side))};
  }
  return hull;
}

}  // namespace tumble::physics
