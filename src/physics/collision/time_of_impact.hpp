#pragma once

#include "physics/collision/separation.hpp"

namespace tumble::physics {

/// A hull that moves steadily, while turning about a pivot, from time 0 to time 1.
struct Sweep {
  void place(Hull& hull, float time) const;
  Vec2 pivot_at(float time) const { return middle - offset + move * time; }

  /// The hull's corners, relative to `middle` and before `rotation` is applied.
  std::span<const Corner> outline;
  float radius = 0;
  Vec2 middle;
  Rotation rotation;
  /// The offset from the pivot to `middle`.
  Vec2 offset;
  /// The distance from the pivot to the farthest corner.
  float arm = 0;
  Vec2 move;
  /// The rotation over the whole sweep, in radians.
  float turn = 0;
};

/// Finds when two moving hulls first touch. It holds both hulls and their separation at `time`,
/// which starts at 0.
class TimeOfImpact {
 public:
  /// The sweeps must outlive this object. Gaps that differ by less than `tolerance` count as equal.
  TimeOfImpact(const Sweep& first, const Sweep& second, float tolerance);

  void move_to(float when);
  /// Advances to the first time, up to `until`, at which the gap is down to `target`, and returns
  /// whether there is one. If not, it stops where `separation` gives a line that neither hull goes
  /// on to cross. It uses conservative advancement, so it never steps over a touch.
  bool advance(float target, float until);

  float time = 0;
  Hull a;
  Hull b;
  Separation separation;

 private:
  const Sweep& first_;
  const Sweep& second_;
  float tolerance_;
};

}  // namespace tumble::physics
