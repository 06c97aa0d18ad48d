#pragma once

#include <cstdint>

#include "physics/collision/hull.hpp"

namespace tumble::physics {

/// The direction in which two hulls, `a` and `b`, are farthest apart or overlap least.
struct Separation {
  enum Kind : std::uint8_t { side_of_a, side_of_b, corners };

  /// The distance along the normal, which is negative if the hulls overlap. Between two sharp
  /// corners it can be less than their true distance.
  float gap = 0;
  /// The unit normal, from `a` toward `b`.
  Vec2 normal{0, 1};
  Kind kind = corners;
  /// The index of the side that gives the normal or, for `corners`, of the nearest corner of `a`.
  std::size_t index = 0;
};

/// For each of the two hulls, a bit mask of the sides that may not give the normal.
using HiddenSides = std::array<unsigned, 2>;

/// Runs the separating axis test. A side of `a` is preferred to one of `b`, and a side to two
/// corners, unless that makes the gap smaller by more than `tie`. This keeps the choice from
/// flickering.
Separation separation(const Hull& a, const Hull& b, float tie = 0, HiddenSides hidden = {});

/// Returns a point's separation from a hull. The gap is negative if the point is inside.
Separation separation(const Hull& hull, Vec2 point);

}  // namespace tumble::physics
