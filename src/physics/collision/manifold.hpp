#pragma once

#include "physics/collision/separation.hpp"

namespace tumble::physics {

/// Where two hulls touch, or would if they came together along the normal.
struct Manifold {
  struct Point {
    /// On the surface of `a`. The point on `b` is `gap` farther along the normal.
    Vec2 at;
    float gap = 0;
  };

  /// The point with the least gap. There must be one.
  const Point& deepest() const {
    return points[count > 1 && points[1].gap < points[0].gap ? 1 : 0];
  }

  Separation separation;
  std::size_t count = 0;
  /// In order along `perpendicular(separation.normal)`.
  std::array<Point, 2> points;
};

/// Two sharp corners that overlap sideways by less than `slop` get no points, and slip past each
/// other. That is how a box, which always sinks a little, slides on to the next of a row.
Manifold manifold_of(const Hull& a, const Hull& b, const Separation& apart, float slop);

}  // namespace tumble::physics
