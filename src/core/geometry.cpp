#include <tumble/core/geometry.hpp>

#include <tumble/core/math.hpp>

namespace tumble {

Vec2 direction(float degrees) { return {math::cos(degrees), math::sin(degrees)}; }

float angle_of(Vec2 v) { return static_cast<float>(math::atan2(v.y, v.x)); }

Vec2 rotated(Vec2 v, float degrees) {
  const Vec2 axis = direction(degrees);
  return axis * v.x + perpendicular(axis) * v.y;
}

}  // namespace tumble
