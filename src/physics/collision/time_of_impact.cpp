#include "physics/collision/time_of_impact.hpp"

namespace tumble::physics {
namespace {

/// Only a long hull that spins close to another needs more than a few.
constexpr int most_advances = 100;

}  // namespace

Hull Sweep::at(float time) const {
  if (turn == 0 || arm == 0 || time == 0) return {outline, radius, middle + move * time, rotation};
  const Rotation turned = rotation_in_radians(turn * time);
  return {outline, radius, middle + move * time + (turned.turn(offset) - offset),
          rotation.then(turned)};
}

TimeOfImpact hulls_at(const Sweep& a, const Sweep& b, float time, float tolerance) {
  TimeOfImpact found{time, false, a.at(time), b.at(time), {}};
  found.separation = separation(found.a, found.b, tolerance);
  return found;
}

void advance_to_impact(const Sweep& a, const Sweep& b, float target, float tolerance, float until,
                       TimeOfImpact& found) {
  const float swing = std::abs(a.turn) * a.arm + std::abs(b.turn) * b.arm;
  for (int i = 0; i < most_advances; ++i) {
    const float room = found.separation.gap - target;
    found.meets = room <= tolerance;
    const float closing = dot(a.move - b.move, found.separation.normal) + swing;
    if (found.meets || !(closing * (until - found.time) > room)) return;
    found = hulls_at(a, b, found.time + room / closing, tolerance);
  }
}

}  // namespace tumble::physics
