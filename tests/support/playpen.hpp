#pragma once

#include <tumble/core/random.hpp>
#include <tumble/physics/world.hpp>

namespace tumble::physics {

/// A bin of mixed things about `middle`, with a chain, a rope, a paddle and a sensor.
inline std::vector<Body> add_playpen(World& world, Vec2 middle, int count, std::uint64_t seed = 1) {
  Random random{seed};
  const int columns = 6 + count / 12;
  const float half = static_cast<float>(columns) * 11 + 20;
  world.chain(
      {.at = middle, .points = {{-half, 900}, {-half, 0}, {0, -20}, {half, 0}, {half, 900}}});
  world.rect({.at = middle + Vec2{0, 20}, .size = {60, 6}, .body = kinematic, .spin = 200});
  world.circle({.at = middle, .radius = 60, .body = sensor});
  std::vector<Body> bodies;
  for (int i = 0; i < count; ++i) {
    const Vec2 at = middle + Vec2{i % columns - columns / 2, i / columns + 3} * 21;
    const Vec2 size{random.range(12, 20), random.range(12, 20)};
    CompoundDef def{
        .at = at, .parts = std::vector<Part>(1), .body = {.bounce = i % 7 == 0 ? 0.7F : 0}};
    if (i % 3 == 0) def.parts[0].shape = Circle{{}, size.x / 2};
    if (i % 3 == 1) def.parts[0].shape = Box{{}, size};
    if (i % 3 == 2) def.parts[0].shape = Capsule{{}, size};
    bodies.push_back(world.compound(def));
  }
  Body last;
  for (int i = 0; i < 10; ++i) {
    const Vec2 hinge = middle + Vec2{12 * i - 60, 330};
    bodies.push_back(world.rect({.at = hinge + Vec2{6, 0}, .size = {12, 6}}));
    world.revolute({bodies.back(), last, hinge});
    last = bodies.back();
  }
  world.rope({.from = middle + Vec2{-70, 400}, .to = last, .length = 150, .collides = true});
  return bodies;
}

}  // namespace tumble::physics
