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

void draw_plant(tumble::Pen& pen, Place::Plant plant, Vec2 foot, float size, Color color) {
  const auto at = [&](float x, float y) { return foot + Vec2{x, y} * size; };
  const Color leaves = hazy(color, 0.25F);
  const Color wood = hazy(look::ink, 0.55F);
  switch (plant) {
    case Place::tree:
      pen.circle(at(0, 0.8F), 0.4F * size, leaves);
      pen.line(at(0, -0.1F), at(0, 0.85F), 3, wood);
      return pen.line(at(0, 0.55F), at(0.16F, 0.75F), 3, wood);
    case Place::pine:
      pen.line(at(0, -0.1F), at(0, 0.4F), 4, wood);
      pen.polygon(std::array{at(-0.36F, 0.2F), at(0.36F, 0.2F), at(0, 0.95F)}, leaves);
      return pen.polygon(std::array{at(-0.27F, 0.62F), at(0.27F, 0.62F), at(0, 1.3F)}, leaves);
    case Place::cactus:
      pen.line(at(0, -0.1F), at(0, 0.85F), 0.18F * size, hazy(look::green, 0.3F));
      return pen.line(
          std::array{at(-0.26F, 0.65F), at(-0.26F, 0.36F), at(0.26F, 0.42F), at(0.26F, 0.72F)},
          0.13F * size, hazy(look::green, 0.3F));
    case Place::house:
      pen.rect({at(-0.34F, -0.3F), at(0.34F, 0.7F)}, leaves);
      pen.polygon(std::array{at(-0.44F, 0.68F), at(0.44F, 0.68F), at(0, 1.1F)}, wood);
      pen.rect({at(-0.11F, 0.25F), at(0.11F, 0.5F)}, look::yellow);
  }
}

}  // namespace

Scenery::Scenery(Scene& scene, bool is_still)
    : is_still_(is_still),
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
  for (std::size_t i = 0; i < ridges.size() * stretches_in_ridge; ++i) {
    const auto paint = [this, i](tumble::Pen& pen) { draw(pen, stretches_[i]); };
    stretches_.push_back({scene.canvas({.draw = paint, .at = {-lap, 0}, .z = scenery_layer}),
                          i / stretches_in_ridge});
  }
  // This dark backdrop is what shows through a gap in the floor.
  scene.rect({.at = {lap / 2 - margin, -1003},
              .size = {lap, 2000},
              .color = hazy(look::ink, 0.25F),
              .z = scenery_layer});
}

void Scenery::draw(tumble::Pen& pen, const Stretch& stretch) const {
  if (pen.visible().max.x < 0 || pen.visible().min.x > stretch_width) return;
  const Ridge& ridge = ridges.at(stretch.ridge);
  const auto start = static_cast<double>(stretch.index * stretch_width);
  const Color color = lerp(place_.far, place_.near, static_cast<float>(stretch.ridge) / 2);
  if (&ridge == &ridges.back()) {
    tumble::Random chance{static_cast<std::uint64_t>(stretch.index)};
    const float x = chance.range(40, stretch_width - 40);
    draw_plant(pen, place_behind(ridge, start + x).plant, {x, height_of(ridge, start + x)},
               chance.range(48, 74), color);
  }
  // Neighbours overlap a little, which hides the crack between them.
  std::array<Vec2, steps_in_stretch + 3> points;
  for (std::size_t i = 0; i <= steps_in_stretch; ++i) {
    const float x = static_cast<float>(i) * (stretch_width + 2) / steps_in_stretch - 1;
    points.at(i) = {x, height_of(ridge, start + x)};
  }
  points[steps_in_stretch + 1] = {stretch_width + 1, -4};
  points[steps_in_stretch + 2] = {-1, -4};
  pen.polygon(points, hazy(color, ridge.haze));
  pen.line(std::span{points}.first(steps_in_stretch + 1), 2, hazy(color, ridge.haze - 0.3F));
}

void Scenery::show(const RunnerBody& sprinter) {
  const double run =
      static_cast<double>(sprinter.first_column()) * tile + sprinter.first_column_gone();
  const double gone = is_still_ ? 0 : run;
  place_ = place_at(run / tile + home_column);
  sky_.set_color(place_.sky);
  for (const auto& [node, start, pace] : clouds_)
    scroll_to(node, {lap - margin - std::fmod(start.x + gone * pace, lap), start.y});
  for (std::size_t i = 0; i < stretches_.size(); ++i) {
    Stretch& stretch = stretches_[i];
    const double offset = gone * ridges.at(stretch.ridge).pace;
    const auto last = static_cast<std::int64_t>(offset / stretch_width) + stretches_in_ridge - 2;
    stretch.index = last - (last + static_cast<std::int64_t>(i)) % stretches_in_ridge;
    scroll_to(stretch.node, {static_cast<double>(stretch.index * stretch_width) - offset, 0});
  }
}

}  // namespace runner
