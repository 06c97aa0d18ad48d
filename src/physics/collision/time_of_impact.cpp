#include "physics/collision/time_of_impact.hpp"

namespace tumble::physics {
namespace {

/// The limit on iterations. Only a long hull that spins close to another needs more than a few.
constexpr int most_advances = 100;

}  // namespace

void Sweep::place(Hull& hull, float time) const {
  if (turn == 0 || arm == 0 || time == 0)
    return hull.place(outline, radius, middle + move * time, rotation);
  const Rotation turned = rotation_in_radians(turn * time);
  hull.place(outline, radius, middle + move * time + (turned.turn(offset) - offset),
             rotation.then(turned));
}

TimeOfImpact::TimeOfImpact(const Sweep& first, const Sweep& second, float tolerance)
    : first_(first), second_(second), tolerance_(tolerance) {
  move_to(0);
}

void TimeOfImpact::move_to(float when) {
  time = when;
  first_.place(a, time);
  second_.place(b, time);
  separation = physics::separation(a, b, tolerance_);
}

bool TimeOfImpact::advance(float target, float until) {
  const float swing = std::abs(first_.turn) * first_.arm + std::abs(second_.turn) * second_.arm;
  for (int i = 0; i < most_advances; ++i) {
    const float room = separation.gap - target;
    if (room <= tolerance_) return true;
    const float closing = dot(first_.move - second_.move, separation.normal) + swing;
    if (!(closing * (until - time) > room)) break;
    move_to(time + room / closing);
  }
  return false;
}

}  // namespace tumble::physics
