#pragma once

#include <numeric>

#include <tumble/core/random.hpp>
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

/// A world with a wide ground, whose top is at y = 0, under a third to twice Earth's gravity.
inline World on_ground(Random& random) {
  World world{{.gravity = {0, random.range(-2000, -330)}}};
  world.rect({.at = {0, -50},
              .size = {20000, 100},
              .body = {.type = BodyType::static_body, .friction = 0.6F}});
  return world;
}

/// Steps until the body sleeps, for at most `most` seconds, and returns how many that took.
inline double seconds_to_sleep(World& world, const Body& body, int most) {
  int ticks = 0;
  for (; ticks < most * 60 && !body.asleep(); ++ticks) world.step();
  return ticks / 60.0;
}

/// Returns the first `count` seeds, and then the `hard` ones, which rare faults have needed.
inline std::vector<int> seeds(int count, std::initializer_list<int> hard) {
  std::vector<int> all(static_cast<std::size_t>(count));
  std::iota(all.begin(), all.end(), 0);
  all.insert(all.end(), hard);
  return all;
}

/// Plays a scene with `count` seeds, or with the percentage of that which `TUMBLE_SCENES` gives,
/// and with the `hard` ones.
template <class Scene>
void for_seeds(int count, std::initializer_list<int> hard, Scene scene) {
  for (const int seed : seeds((count * rounds("TUMBLE_SCENES", 100) + 99) / 100, hard)) {
    SCOPED_TRACE(formatted("seed {}", seed));
    Random random{static_cast<std::uint64_t>(seed)};
    scene(random);
  }
}

template <class Scene>
void for_seeds(int count, Scene scene) {
  for_seeds(count, {}, scene);
}

}  // namespace tumble::physics
