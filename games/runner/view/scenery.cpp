#include "runner/view/scenery.hpp"

namespace runner {
namespace {

/// Each item wraps round after scrolling for `lap`, when it is `margin` out of sight.
constexpr float margin = 300;
constexpr float lap = widest_view * tile + 2 * margin;

Color hazy(Color color, float haze) { return lerp(color, look::paper, haze); }

void add_cloud(Scene& scene, const Node& node, float size) {
  for (const float rim : {2.0F, 0.0F}) {
    const Color color = rim > 0 ? hazy(look::blue, 0.35F) : look::white;
    scene.rect({.size = Vec2{130, 30} * size + Vec2{rim, rim} * 2,
                .corner_radius = 99,
                .color = color,
                .parent = node});
    scene.circle(
        {.at = Vec2{-18, 18} * size, .radius = 28 * size + rim, .color = color, .parent = node});
    scene.circle(
        {.at = Vec2{20, 12} * size, .radius = 21 * size + rim, .color = color, .parent = node});
  }
}

void add_hill(Scene& scene, const Node& node, Vec2 half, Color color) {
  std::vector<Vec2> points;
  for (int angle = -180; angle <= 180; angle += 10) {
    const auto turned = static_cast<float>(angle);
    points.push_back(half * Vec2{turned / 180, (1 + tumble::direction(turned).x) / 2} - Vec2{0, 3});
  }
  scene.polygon({.points = points,
                 .color = hazy(color, 0.72F),
                 .outline = {hazy(color, 0.4F), 2},
                 .parent = node});
}

void add_tree(Scene& scene, const Node& node, float height) {
  const tumble::Outline outline{hazy(look::green, 0.1F), 2};
  scene.circle({.at = {0, height},
                .radius = height * 0.42F,
                .color = hazy(look::green, 0.5F),
                .outline = outline,
                .parent = node});
  const auto branch = [&](Vec2 from, Vec2 to) {
    scene.line({.points = {from * height, to * height},
                .width = 3,
                .color = hazy(look::ink, 0.65F),
                .parent = node});
  };
  branch({0, 0}, {0, 1.1F});
  branch({0, 0.75F}, {0.17F, 0.95F});
}

}  // namespace

Scenery::Scenery(Scene& scene, bool is_still) {
  tumble::Random chance{11};
  const auto scatter = [&](int count, float pace, const std::function<float(const Node&)>& make) {
    for (int i = 0; i < count; ++i) {
      const Node node = scene.group({.at = {-lap, 0}, .z = scenery_layer});
      const float x =
          (static_cast<float>(i) + chance.range(0, 0.6F)) * lap / static_cast<float>(count);
      items_.push_back({node, {x, make(node)}, is_still ? 0 : pace});
    }
  };
  for (const float height : {290.0F, 470.0F, 680.0F}) {
    scatter(4, 0.1F - height / 12000, [&](const Node& node) {
      add_cloud(scene, node, chance.range(0.7F, 1.2F));
      return height + chance.range(-50, 50);
    });
  }
  const auto hills = [&](int count, float pace, float height, Color color) {
    scatter(count, pace, [&](const Node& node) {
      add_hill(scene, node, {margin - 20, height * chance.range(0.7F, 1.2F)}, color);
      return 0.0F;
    });
  };
  hills(7, 0.12F, 220, look::blue);
  hills(6, 0.25F, 105, look::green);
  scatter(8, 0.45F, [&](const Node& node) {
    add_tree(scene, node, chance.range(50, 85));
    return 0.0F;
  });
  // This dark backdrop is what shows through a gap in the floor.
  scene.rect({.at = {lap / 2 - margin, -1003},
              .size = {lap, 2000},
              .color = hazy(look::ink, 0.25F),
              .z = scenery_layer});
}

void Scenery::show(const RunnerBody& sprinter) const {
  const double gone =
      static_cast<double>(sprinter.first_column()) * tile + sprinter.first_column_gone();
  for (const auto& [node, start, pace] : items_)
    scroll_to(node, {lap - margin - std::fmod(start.x + gone * pace, lap), start.y});
}

}  // namespace runner
