// The least that the sprites could cost. Usage: bench-bare sprites COUNT --ticks N
#include <array>
#include <cstdio>
#include <string>
#include <vector>

#include "nodes/drawing.hpp"

namespace {

constexpr float tick = 1.0F / 60;

/// Moves them, and fills a buffer with what the engine gives the GPU for each.
float sprites(int count, int ticks) {
  struct Thing {
    float x, y, angle, vx, vy, spin;
  };
  std::vector<Thing> things;
  for (int i = 0; i < count; ++i) {
    const tumble::Vec2 at{100 + i * 37 % 601, 100 + i * 53 % 401};
    const tumble::Vec2 velocity{i % 19 - 9, i % 17 - 8};
    things.push_back({at.x, at.y, 0, velocity.x, velocity.y, static_cast<float>(1 + i % 360)});
  }
  std::vector<std::array<float, 12>> buffer(things.size());
  float sum = 0;
  for (int frame = 0; frame < ticks; ++frame) {
    for (std::size_t i = 0; i < things.size(); ++i) {
      auto& [x, y, angle, vx, vy, spin] = things[i];
      x += vx * tick;
      y += vy * tick;
      angle += spin * tick;
      const tumble::Vec2 axis = tumble::quick_direction(angle) * 2;
      buffer[i] = {x, y, axis.x, axis.y, -axis.y, axis.x, 0, 1, 1, 0, 1, 0};
    }
    sum += buffer[static_cast<std::size_t>(frame % count)][2];
  }
  return sum;
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words{argv, argv + argc};
  if (words.size() != 5) return 2;
  std::printf("%f\n", sprites(std::stoi(words[2]), std::stoi(words[4])));
}
