#include "chick/view/gauge.hpp"

#include "look/menu.hpp"

namespace chick {
namespace {

constexpr Vec2 well_size{520, 22};

}  // namespace

Gauge::Gauge(Scene& scene, const Node& parent, const Level& level, Color ink) : level_(level) {
  const Vec2 top{area_of(level).center().x, area_of(level).max.y};
  well_ = scene.rect({.at = top + Vec2{20, -38},
                      .size = well_size + Vec2{10, 10},
                      .corner_radius = 16,
                      .color = look::white,
                      .outline = {look::ink, 3},
                      .z = gauge_layer,
                      .parent = parent});
  const float left = -well_size.x / 2;
  ink_ = scene.rect(
      {.at = {left, 0}, .size = well_size, .corner_radius = 11, .color = ink, .parent = well_});
  ink_.set_anchor({0, 0.5F});
  scene.sprite(
      {.image = image_of("pencil"), .at = {left - 46, 0}, .size = Vec2{60, 60}, .parent = well_});
  // Each star sits on the bar at the least ink that must be left to earn it.
  const std::array<float, 3> shares{1, star_shares[0], star_shares[1]};
  for (std::size_t i = 0; i < stars_.size(); ++i)
    stars_[i] = look::add_star(
        scene, well_, {left + well_size.x * (1 - shares[i]) + (i == 0 ? 8.0F : 0.0F), 1}, 22);
  clock_ = scene.circle({.at = top + Vec2{0, -56},
                         .radius = 44,
                         .color = look::white,
                         .outline = {look::ink, 4},
                         .z = gauge_layer,
                         .parent = parent});
  seconds_ = scene.label({.font_size = 54, .color = look::ink, .tag = "clock", .parent = clock_});
}

void Gauge::show_ink(float used) {
  well_.set_visible(true);
  clock_.set_visible(false);
  ink_.set_size({well_size.x * std::max(0.0F, 1 - used / ink_of(level_)), well_size.y});
  for (int i = 0; i < 3; ++i) {
    const Node& star = stars_.at(static_cast<std::size_t>(i));
    star.set_scale(tumble::lerp(star.scale().x, i < stars_for(used, level_) ? 1 : 0, 0.25F));
  }
}

void Gauge::show_clock(float seconds) {
  well_.set_visible(false);
  clock_.set_visible(seconds > 0);
  seconds_.set_text(std::to_string(static_cast<int>(std::ceil(seconds))));
  // The clock pulses as each second begins.
  clock_.set_scale(1 + std::max(0.0F, 0.2F - (std::ceil(seconds) - seconds)));
}

}  // namespace chick
