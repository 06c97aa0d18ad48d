#pragma once

#include "physics/box2d_math.hpp"

#include <box2d/b2_math.h>

namespace tumble::physics {

/// Whether `stop_runaway` has acted in the step that this thread is running.
inline thread_local bool ran_away = false;

/// Called from inside Box2D's solver (see cmake/patches). No bounds on single values can
/// keep a system of joints from diverging, and the NaN that follows would reach Box2D's assertions
/// before the step returned.
inline void stop_runaway(b2Sweep& sweep, b2Vec2& velocity, float& spin) {
  constexpr float longest_leap = 4096;  // Metres or radians.
  constexpr float fastest = 1e6F;
  const float leap = (sweep.c - sweep.c0).Length() + b2Abs(sweep.a - sweep.a0);
  if (leap < longest_leap && velocity.Length() + b2Abs(spin) < fastest) return;
  sweep.c = sweep.c0;
  sweep.a = sweep.a0;
  velocity.SetZero();
  spin = 0;
  ran_away = true;
}

}  // namespace tumble::physics
