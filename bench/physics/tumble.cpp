// Runs a scene in Tumble. Usage: bench-physics [THREADS] < SCENE
#include <numbers>
#include <string>

#include <tumble/physics/world.hpp>

#include "scene.hpp"

int main(int argc, char** argv) {
  using namespace tumble::physics;
  const bench::Scene scene = bench::read_scene();
  World world{{.gravity = {0, scene.gravity}, .threads = argc > 1 ? std::stoi(argv[1]) : 1}};
  std::vector<Body> bodies;
  for (const auto& [is_dynamic, x, y, width, height, density, group] : scene.bodies) {
    const BodyDef body{.type = is_dynamic ? BodyType::dynamic : BodyType::static_body,
                       .density = density,
                       .friction = bench::friction,
                       .spin_damping = 0,
                       .can_sleep = scene.may_sleep,
                       .filter = {.group = static_cast<std::int16_t>(group)}};
    bodies.push_back(height == 0
                         ? world.circle({.at = {x, y}, .radius = width / 2, .body = body})
                         : world.rect({.at = {x, y}, .size = {width, height}, .body = body}));
  }
  for (const auto& [a, b, x, y] : scene.hinges)
    world.revolute({.body = bodies[b], .to = bodies[a], .at = tumble::Vec2{x, y}});
  bench::print_time(scene.ticks, [&] { world.step(); });
  for (const Body& body : bodies)
    bench::print_pose(body.position().x, body.position().y,
                      body.rotation() * std::numbers::pi_v<float> / 180);
}
