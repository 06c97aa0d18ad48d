#include "runner/view/scenery.hpp"

#include "look/landscape.hpp"

namespace runner {
namespace {

using look::hazy;

/// A cloud wraps round after scrolling for `lap`, when it is `margin` out of sight.
constexpr float margin = 160;
constexpr float lap = widest_view * tile + 2 * margin;
constexpr int stretch_width = 160;
constexpr int steps_in_stretch = 10;
constexpr int stretches_in_ridge = widest_view * tile / stretch_width + 3;

struct Ridge {
  float pace;
  /// Its height as a share of the place's, and the length of its longest wave.
  float height;
  double wave;
  float haze;
};
/// Each ridge is one unbroken line, in front of the last.
constexpr std::array<Ridge, 3> ridges{
    {{0.12F, 1, 520, 0.68F}, {0.24F, 0.52F, 440, 0.58F}, {0.45F, 0.17F, 610, 0.5F}}};

/// Returns the place that the runner is in while this part of a ridge is a little way ahead.
Place place_behind(const Ridge& ridge, double x) {
  return place_at((x - 12 * tile) / ridge.pace / tile);
}

float height_of(const Ridge& ridge, double x) {
  const Place place = place_behind(ridge, x);
  const float jag = &ridge == &ridges.back() ? 0 : place.jag;
  const auto wave = [jag](double turns) {
    const auto share = static_cast<float>(turns - std::floor(turns));
    return tumble::lerp(tumble::direction(360 * share).x, std::abs(4 * share - 2) - 1, jag);
  };
  return place.height * ridge.height *
         (0.72F + 0.2F * wave(x / ridge.wave + ridge.haze) + 0.08F * wave(2.6 * x / ridge.wave));
}

void add_plant(Scene& scene, const Node& parent, const Place& place, Vec2 foot, float size) {
  const Node plant = scene.group({.at = foot, .parent = parent});
  plant.set_scale(size / 100);
  const Color leaves = hazy(place.near, 0.25F);
  const Color wood = hazy(look::ink, 0.55F);
  const auto line = [&](std::vector<Vec2> points, float width, Color color) {
    scene.line({.points = std::move(points), .width = width, .color = color, .parent = plant});
  };
  const auto peak = [&](float half_width, float low, float high, Color color) {
    scene.polygon({.points = {{-half_width, low}, {half_width, low}, {0, high}},
                   .color = color,
                   .parent = plant});
  };
  switch (place.plant) {
    case Place::tree:
      scene.circle({.at = {0, 80}, .radius = 40, .color = leaves, .parent = plant});
      line({{0, -10}, {0, 85}}, 5, wood);
      return line({{0, 55}, {16, 75}}, 5, wood);
    case Place::pine:
      line({{0, -10}, {0, 40}}, 7, wood);
      peak(36, 20, 95, leaves);
      return peak(27, 62, 130, leaves);
    case Place::cactus:
      line({{0, -10}, {0, 85}}, 18, hazy(look::green, 0.3F));
      return line({{-26, 65}, {-26, 36}, {26, 42}, {26, 72}}, 13, hazy(look::green, 0.3F));
    case Place::house:
      scene.rect({.at = {0, 20}, .size = {68, 100}, .color = leaves, .parent = plant});
      peak(44, 68, 110, wood);
      scene.rect({.at = {0, 38}, .size = {22, 25}, .color = look::yellow, .parent = plant});
  }
}

}  // namespace

Scenery::Scenery(Scene& scene, bool is_still)
    : scene_(scene),
      is_still_(is_still),
      sky_(scene.rect({.at = {lap / 2, 2000}, .size = {2 * lap, 4000}, .z = scenery_layer})) {
  scene.circle({.at = {15 * tile, 540},
                .radius = 44,
                .color = hazy(look::yellow, 0.25F),
                .outline = {hazy(look::orange, 0.3F), 2},
                .z = scenery_layer});
  tumble::Random chance{11};
  for (int i = 0; i < 15; ++i) {
    const Node node = scene.group({.at = {-lap, 0}, .z = scenery_layer});
    look::add_cloud(scene, node, chance.range(0.6F, 1.1F));
    const float height = static_cast<float>(290 + i % 3 * 170) + chance.range(-40, 40);
    clouds_.push_back({node,
                       {static_cast<float>(i) * lap / 15, height},
                       0.1F - static_cast<float>(i % 3) * 0.02F});
  }
  while (stretches_.size() < ridges.size() * stretches_in_ridge)
    stretches_.push_back({scene.group({.at = {-lap, 0}, .z = scenery_layer})});
  // This dark backdrop is what shows through a gap in the floor.
  scene.rect({.at = {lap / 2 - margin, -1003},
              .size = {lap, 2000},
              .color = hazy(look::ink, 0.25F),
              .z = scenery_layer});
}

void Scenery::build(Stretch& stretch, std::size_t layer, std::int64_t index) const {
  stretch.index = index;
  for (const Node& old : stretch.node.children()) old.remove();
  const Ridge& ridge = ridges.at(layer);
  const auto start = static_cast<double>(index * stretch_width);
  if (&ridge == &ridges.back()) {
    tumble::Random chance{static_cast<std::uint64_t>(index)};
    const float x = chance.range(40, stretch_width - 40);
    add_plant(scene_, stretch.node, place_behind(ridge, start + x),
              {x, height_of(ridge, start + x)}, chance.range(48, 74));
  }
  // Neighbours overlap a little, which hides the crack between them.
  std::vector<Vec2> points;
  for (int i = 0; i <= steps_in_stretch; ++i) {
    const float x = static_cast<float>(i) * (stretch_width + 2) / steps_in_stretch - 1;
    points.emplace_back(x, height_of(ridge, start + x));
  }
  stretch.edge = scene_.line({.points = points, .width = 2, .z = 1, .parent = stretch.node});
  points.insert(points.end(), {{stretch_width + 1, -4}, {-1, -4}});
  stretch.fill = scene_.polygon({.points = points, .parent = stretch.node});
}

void Scenery::show(const RunnerBody& sprinter) {
  const double run =
      static_cast<double>(sprinter.first_column()) * tile + sprinter.first_column_gone();
  const double gone = is_still_ ? 0 : run;
  const Place place = place_at(run / tile + home_column);
  sky_.set_color(place.sky);
  for (const auto& [node, start, pace] : clouds_)
    scroll_to(node, {lap - margin - std::fmod(start.x + gone * pace, lap), start.y});
  for (std::size_t i = 0; i < stretches_.size(); ++i) {
    Stretch& stretch = stretches_[i];
    const std::size_t layer = i / stretches_in_ridge;
    const Ridge& ridge = ridges.at(layer);
    const double offset = gone * ridge.pace;
    const auto last = static_cast<std::int64_t>(offset / stretch_width) + stretches_in_ridge - 2;
    const std::int64_t index = last - (last + static_cast<std::int64_t>(i)) % stretches_in_ridge;
    if (stretch.index != index) build(stretch, layer, index);
    scroll_to(stretch.node, {static_cast<double>(index * stretch_width) - offset, 0});
    const Color color = lerp(place.far, place.near, static_cast<float>(layer) / 2);
    stretch.fill.set_color(hazy(color, ridge.haze));
    stretch.edge.set_color(hazy(color, ridge.haze - 0.3F));
  }
}

}  // namespace runner
