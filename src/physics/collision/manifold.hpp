#pragma once

#include "physics/collision/separation.hpp"

namespace tumble::physics {

/// A contact manifold: the points where two hulls, `a` and `b`, touch, or would touch if they came
/// together along the normal.
struct Manifold {
  struct Point {
    /// The contact point on the surface of `a`. The point on `b` is `gap` farther along the normal.
    Vec2 at;
    float gap = 0;
  };

  /// Returns the point with the least gap. The manifold must not be empty.
  const Point& deepest() const {
    return points[count > 1 && points[1].gap < points[0].gap ? 1 : 0];
  }

  Separation separation;
  std::size_t count = 0;
  /// The contact points, in order along `perpendicular(separation.normal)`.
  std::array<Point, 2> points;
};

/// Builds the manifold of two hulls from their separation. Two sharp corners that overlap sideways
/// by less than `slop` get no points, and slip past each other. That lets a box, which always sinks
/// a little, slide on to the next box of a row.
Manifold manifold_of(const Hull& a, const Hull& b, const Separation& apart, float slop);

}  // namespace tumble::physics
