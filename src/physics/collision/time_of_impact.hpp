#pragma once

#include "physics/collision/separation.hpp"

namespace tumble::physics {

/// A hull that moves steadily, while turning about a pivot, from time 0 to time 1.
struct Sweep {
  void place(Hull& hull, float time) const;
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

/// Two sweeps at one moment, which begins as time 0.
class TimeOfImpact {
 public:
  /// The sweeps must outlive it. Gaps that differ by less than `tolerance` count as the same.
  TimeOfImpact(const Sweep& first, const Sweep& second, float tolerance);

  void move_to(float when);
  /// Moves on to the first time, up to `until`, when the gap is down to `target`, and returns
  /// whether there is one. If not, it stops where `separation` is a line that neither goes on to
  /// cross. It goes by conservative advancement, so it never steps over a touch.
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
