#pragma once

#include "physics/dynamics/simd.hpp"

namespace tumble::physics::simd {

/// Turns an arm with its body, and returns how far the end of it has moved in this tick.
template <class Float>
[[gnu::always_inline]] inline Twists<Float> turn_arm(const LaneGroup<Float>& g,
                                                     const std::array<Lanes, 2>& start,
                                                     std::array<Lanes, 2>& now,
                                                     const Twists<Float>& turn) {
  const Float x = g.get(start[0]);
  const Float y = g.get(start[1]);
  const Float turned_x = turn.angle * x - turn.spare * y;
  const Float turned_y = turn.spare * x + turn.angle * y;
  g.set(now[0], turned_x);
  g.set(now[1], turned_y);
  return {turn.x + (turned_x - x), turn.y + (turned_y - y), Float{}, Float{}};
}

template <class Float>
[[gnu::always_inline]] inline void prepare_pin(PinBatch& p, LaneGroup<Float>& g,
                                               const SolverView& view) {
  const Twists<Float> a =
      turn_arm(g, p.start_arm_a, p.arm_a, gather<Float>(view.turns, &p.bodies.a[g.lane]));
  const Twists<Float> b =
      turn_arm(g, p.start_arm_b, p.arm_b, gather<Float>(view.turns, &p.bodies.b[g.lane]));
  g.set(p.error[0], g.get(p.start_error[0]) + (b.x - a.x));
  g.set(p.error[1], g.get(p.start_error[1]) + (b.y - a.y));

  // The responses are taken as shares of the linear one, so that their products fit a float.
  const Float linear = g.get(p.bodies.inverse_mass_a) + g.get(p.bodies.inverse_mass_b);
  const Float mass = linear > 0 ? 1 / linear : Float{};
  const Float spin_a = g.get(p.bodies.inverse_inertia_a) * mass;
  const Float spin_b = g.get(p.bodies.inverse_inertia_b) * mass;
  const Float ax = g.get(p.arm_a[0]);
  const Float ay = g.get(p.arm_a[1]);
  const Float bx = g.get(p.arm_b[0]);
  const Float by = g.get(p.arm_b[1]);
  const Float xx = spin_a * ay * ay + spin_b * by * by;
  const Float yy = spin_a * ax * ax + spin_b * bx * bx;
  const Float across = ax * by - ay * bx;
  const Float scale = mass / (1 + xx + yy + spin_a * spin_b * across * across);
  g.set(p.mass[0], (1 + yy) * scale);
  g.set(p.mass[1], (spin_a * ax * ay + spin_b * bx * by) * scale);
  g.set(p.mass[2], (1 + xx) * scale);
}

template <class Float>
[[gnu::always_inline]] inline void pull_pin(const PinBatch& p, LaneGroup<Float>& g,
                                            const SolverView& view, Float x, Float y) {
  g.apply(x, y, g.get(p.arm_a[0]) * y - g.get(p.arm_a[1]) * x,
          g.get(p.arm_b[0]) * y - g.get(p.arm_b[1]) * x);
  g.write_velocities(view);
}

template <class Float>
[[gnu::always_inline]] inline void warm_start_pin(PinBatch& p, LaneGroup<Float>& g,
                                                  const SolverView& view) {
  pull_pin(p, g, view, g.get(p.impulse[0]), g.get(p.impulse[1]));
}

template <bool relaxes, class Float>
[[gnu::always_inline]] inline void solve_pin(PinBatch& p, LaneGroup<Float>& g,
                                             const SolverView& view) {
  if constexpr (relaxes) prepare_pin(p, g, view);
  const Float ax = g.get(p.arm_a[0]);
  const Float ay = g.get(p.arm_a[1]);
  const Float bx = g.get(p.arm_b[0]);
  const Float by = g.get(p.arm_b[1]);
  Float x = (g.a.x - g.a.angle * ay) - (g.b.x - g.b.angle * by);
  Float y = (g.a.y + g.a.angle * ax) - (g.b.y + g.b.angle * bx);
  if constexpr (!relaxes) {
    // Each half of the pin curves toward its centre of mass during the substep.
    const Float curve_a = min(g.a.angle * g.a.angle * (0.5F / view.rate), Float{} + view.rate / 2);
    const Float curve_b = min(g.b.angle * g.b.angle * (0.5F / view.rate), Float{} + view.rate / 2);
    x += curve_b * bx - curve_a * ax - g.get(p.error[0]) * (joint_push * view.rate);
    y += curve_b * by - curve_a * ay - g.get(p.error[1]) * (joint_push * view.rate);
  }
  Float more_x = g.get(p.mass[0]) * x + g.get(p.mass[1]) * y;
  Float more_y = g.get(p.mass[1]) * x + g.get(p.mass[2]) * y;
  if constexpr (!relaxes) {
    more_x = (more_x - g.get(p.impulse[0]) * joint_leak) * (1 / (1 + joint_leak));
    more_y = (more_y - g.get(p.impulse[1]) * joint_leak) * (1 / (1 + joint_leak));
  }
  g.set(p.impulse[0], g.get(p.impulse[0]) + more_x);
  g.set(p.impulse[1], g.get(p.impulse[1]) + more_y);
  pull_pin(p, g, view, more_x, more_y);
}

}  // namespace tumble::physics::simd
