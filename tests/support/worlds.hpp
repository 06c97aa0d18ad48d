#pragma once

#include <tumble/physics/world.hpp>

#include "support/expect.hpp"

namespace tumble::physics {

inline constexpr WorldDef earth{.gravity = {0, -980}};

inline void run(World& world, int steps) {
  for (int i = 0; i < steps; ++i) world.step();
}

/// Its top is at y = 0.
inline Body add_ground(World& world) {
  return world.rect({.at = {0, -50}, .size = {4000, 100}, .body = static_body, .tag = "ground"});
}

}  // namespace tumble::physics
