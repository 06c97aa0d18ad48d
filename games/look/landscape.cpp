#include "look/landscape.hpp"

#include <tumble/core/random.hpp>

namespace look {

using tumble::Vec2;

void add_cloud(tumble::Scene& scene, const tumble::Node& parent, float size) {
  for (const float rim : {2.0F, 0.0F}) {
    const tumble::Color color = rim > 0 ? hazy(blue, 0.35F) : white;
    scene.rect({.size = Vec2{130, 30} * size + Vec2{rim, rim} * 2,
                .corner_radius = 99,
                .color = color,
                .parent = parent});
    scene.circle(
        {.at = Vec2{-18, 18} * size, .radius = 28 * size + rim, .color = color, .parent = parent});
    scene.circle(
        {.at = Vec2{20, 12} * size, .radius = 21 * size + rim, .color = color, .parent = parent});
  }
}

namespace {

constexpr int depth = 3200;

/// Adds the hills and clouds out to `reach` on each side of the field's middle.
void add_distance(tumble::Scene& scene, const tumble::Node& land, tumble::Rect field, int reach,
                  tumble::Color color) {
  tumble::Random chance{5};
  for (int x = -reach; x < reach; x += 260) {
    // Near the field the clouds keep above it, where they cannot be taken for pieces.
    const float lowest = std::abs(x) < 600 ? field.size().y + 70 : 700;
    const tumble::Node cloud =
        scene.group({.at = {x, chance.range(lowest, field.size().y + 170)}, .parent = land});
    add_cloud(scene, cloud, chance.range(1.1F, 1.7F));
  }
  for (const auto& [tint, height, wave] :
       {std::tuple{hazy(blue, 0.25F), 430.0F, 0.23F}, {color, 210, 0.37F}}) {
    std::vector<Vec2> points{{reach, -depth}, {-reach, -depth}};
    for (int x = -reach; x <= reach; x += 40) {
      const float angle = static_cast<float>(x) * wave + height;
      points.emplace_back(x, height * (1 + tumble::direction(angle).y / 4 +
                                       tumble::direction(2.3F * angle).x / 10));
    }
    scene.polygon({.points = points,
                   .color = hazy(tint, 0.62F),
                   .outline = {hazy(tint, 0.3F), 3},
                   .parent = land});
  }
}

}  // namespace

void add_landscape(const tumble::Game& game, tumble::Scene& scene, tumble::Rect field,
                   tumble::Color color) {
  const tumble::Node land = scene.group({.at = {field.center().x, field.min.y}, .z = -90});
  // Only what this screen can show is built, as long outlines would hold up the start of a level.
  const auto build = [&game, &scene, land, field, color] {
    const Vec2 screen = game.visible().size();
    const float width = std::max(field.size().x, (field.size().y + 400) * screen.x / screen.y);
    for (const tumble::Node& old : land.children()) old.remove();
    add_distance(scene, land, field, 40 * std::min(200, 2 + static_cast<int>(width / 80)), color);
  };
  build();
  scene.on_resize(build);
  scene.rect({.at = field.center(),
              .size = {field.size().x + 4, 4 * depth},
              .color = white.faded(0.6F),
              .outline = {ink.faded(0.16F), 3},
              .z = -50});
}

}  // namespace look
