#pragma once

#include "physics/collision/separation.hpp"

namespace tumble::physics {

/// A hull that moves steadily, while turning about a pivot, from time 0 to time 1.
struct Sweep {
  Hull at(float time) const;
  Vec2 pivot_at(float time) const { return middle - offset + move * time; }

  /// The corners, from `middle` and before `rotation`.
  std::span<const Corner> outline;
  float radius = 0;
  Vec2 middle;
  Rotation rotation;
  /// From the pivot to `middle`.
  Vec2 offset;
  /// From the pivot to the farthest corner.
  float arm = 0;
  Vec2 move;
  /// In radians.
  float turn = 0;
};

struct TimeOfImpact {
  /// If they do not meet, a time at which `separation` is a line that neither goes on to cross.
  float time = 0;
  bool meets = false;
  Hull a;
  Hull b;
  Separation separation;
};

/// The hulls at one time, whatever their gap.
TimeOfImpact hulls_at(const Sweep& a, const Sweep& b, float time, float tolerance);

/// Moves `found` on to the first time, up to `until`, when the gap is within `tolerance` of
/// `target`. It goes by conservative advancement, so it never steps over a touch.
void advance_to_impact(const Sweep& a, const Sweep& b, float target, float tolerance, float until,
                       TimeOfImpact& found);

}  // namespace tumble::physics
