#pragma once

#include <tumble/core/geometry.hpp>

namespace tumble {

/// A 2D affine transform, given by where it takes the two axes and the origin.
struct Transform {
  Vec2 x{1, 0};
  Vec2 y{0, 1};
  Vec2 origin{};

  /// Makes the transform that scales, then rotates the x axis to the unit vector `axis`, then
  /// translates by `at`.
  static Transform of(Vec2 at, Vec2 axis, Vec2 scale) {
    return {axis * scale.x, perpendicular(axis) * scale.y, at};
  }

  Vec2 vector(Vec2 v) const { return x * v.x + y * v.y; }
  Vec2 point(Vec2 p) const { return vector(p) + origin; }
  float determinant() const { return cross(x, y); }
  /// Returns the mean factor by which the transform scales lengths.
  float scale() const { return std::sqrt(std::abs(determinant())); }

  Rect bounds(const Rect& rect) const {
    const Vec2 half = rect.size() / 2;
    const Vec2 reach{std::abs(x.x * half.x) + std::abs(y.x * half.y),
                     std::abs(x.y * half.x) + std::abs(y.y * half.y)};
    return Rect::around(point(rect.center()), reach * 2);
  }

  /// Returns the inverse. For a singular transform, it returns one that takes everything to the
  /// origin.
  Transform inverse() const {
    const float area = determinant();
    const float k = area != 0 ? 1 / area : 0;
    Transform result{Vec2{y.y, -x.y} * k, Vec2{-y.x, x.x} * k, {}};
    result.origin = -result.vector(origin);
    return result;
  }

  friend bool operator==(const Transform&, const Transform&) = default;
  /// Composes two transforms: the result applies `inner` first, then `outer`.
  friend Transform operator*(const Transform& outer, const Transform& inner) {
    return {outer.vector(inner.x), outer.vector(inner.y), outer.point(inner.origin)};
  }
};

}  // namespace tumble
