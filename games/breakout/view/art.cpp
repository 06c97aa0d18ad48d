#include "breakout/view/art.hpp"

namespace breakout {

std::string image_of(std::string_view art) {
  return std::string{"breakout/sheet.json#"}.append(art);
}

Sprite add_art(Scene& scene, const Node& parent, std::string_view art, Color tint, Vec2 at) {
  return scene.sprite({.image = image_of(art), .at = at, .tint = tint, .parent = parent});
}

void set_art(const Sprite& sprite, std::string_view art) {
  // This runs on every tick, so the strings are static to avoid allocating.
  static const std::string sheet = image_of("");
  static std::string image;
  sprite.set_image(image.assign(sheet).append(art));
}

const BonusLook& look_of(Bonus bonus) {
  static constexpr std::array<BonusLook, bonus_count> looks{
      {{"Points", "points", look::yellow, true},
       {"Extra life", "life", look::green, true},
       {"Multi-ball", "multi_ball", look::blue, true},
       {"Wide", "wide", look::green, true},
       {"Narrow", "narrow", look::red, false},
       {"Sticky", "sticky", look::purple, true},
       {"Laser", "laser", look::orange, true},
       {"Energy ball", "energy", look::yellow, true},
       {"Fast", "fast", look::red, false},
       {"Slow", "slow", look::blue, true},
       {"Floor", "floor", look::purple, true}}};
  return looks[static_cast<std::size_t>(bonus)];
}

Color color_of(BrickColor color) {
  constexpr std::array colors{look::red,   look::orange, look::yellow,
                              look::green, look::blue,   look::purple};
  return colors[static_cast<std::size_t>(color)];
}

Badge::Badge(Scene& scene, const Node& parent, Vec2 at)
    : node(scene.group({.at = at, .parent = parent})),
      fill(add_art(scene, node, "good", {})),
      edge(add_art(scene, node, "good_edge", look::ink)),
      icon(add_art(scene, node, "points", look::ink)) {}

void Badge::show(Bonus bonus) const {
  const BonusLook& looks = look_of(bonus);
  set_art(fill, looks.good ? "good" : "bad");
  set_art(edge, looks.good ? "good_edge" : "bad_edge");
  set_art(icon, looks.art);
  fill.set_tint(looks.color);
}

}  // namespace breakout
