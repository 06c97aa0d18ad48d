#pragma once

// The scene that a contender reads from standard input, as `scenes.py` writes it, and its answer.

#include <chrono>
#include <cstdio>
#include <iostream>
#include <vector>

namespace bench {

/// Lengths are in pixels, of which this many make a metre.
inline constexpr float metre = 32;
inline constexpr float friction = 0.6F;

struct Scene {
  struct Body {
    bool is_dynamic = false;
    float x = 0;
    float y = 0;
    /// A body with no height is a circle, and its width is its diameter.
    float width = 0;
    float height = 0;
    float density = 1;
    int group = 0;
  };
  struct Hinge {
    std::size_t a = 0;
    std::size_t b = 0;
    float x = 0;
    float y = 0;
  };

  float gravity = 0;
  int ticks = 0;
  bool may_sleep = false;
  std::vector<Body> bodies;
  std::vector<Hinge> hinges;
};

inline Scene read_scene() {
  Scene scene;
  std::size_t bodies = 0;
  std::size_t hinges = 0;
  std::cin >> scene.gravity >> scene.ticks >> scene.may_sleep >> bodies >> hinges;
  scene.bodies.resize(bodies);
  scene.hinges.resize(hinges);
  for (auto& [is_dynamic, x, y, width, height, density, group] : scene.bodies)
    std::cin >> is_dynamic >> x >> y >> width >> height >> density >> group;
  for (auto& [a, b, x, y] : scene.hinges) std::cin >> a >> b >> x >> y;
  return scene;
}

/// Prints the milliseconds that `work` takes, divided by `count`.
template <class Work>
void print_time(int count, Work work) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < count; ++i) work();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::printf("%f\n", taken.count() / count);
}

/// The answer is the time of a step, and then one of these for each body.
inline void print_pose(float x, float y, float radians) {
  std::printf("%.4f %.4f %.6f\n", x, y, radians);
}

}  // namespace bench
