#include "breakout/view/art.hpp"

namespace breakout {
namespace {

constexpr const char* sheet = "breakout/sheet.png";
constexpr int cell_pixels = 128;
constexpr int cells_across = 8;
constexpr Vec2 cell_size{64, 64};

tumble::Region region_of(Art art) {
  const auto number = static_cast<int>(art);
  return {number % cells_across * cell_pixels, number / cells_across * cell_pixels, cell_pixels,
          cell_pixels};
}

}  // namespace

Sprite add_art(Scene& scene, const Node& parent, Art art, Color tint, Vec2 at) {
  return scene.sprite({.image = sheet,
                       .region = region_of(art),
                       .at = at,
                       .size = cell_size,
                       .tint = tint,
                       .parent = parent});
}

void set_art(const Sprite& sprite, Art art) { sprite.set_image(sheet, region_of(art)); }

const BonusLook& look_of(Bonus bonus) {
  static constexpr std::array<BonusLook, bonus_count> looks{{{"Points", look::yellow, true},
                                                             {"Extra life", look::green, true},
                                                             {"Multi-ball", look::blue, true},
                                                             {"Wide", look::green, true},
                                                             {"Narrow", look::red, false},
                                                             {"Sticky", look::purple, true},
                                                             {"Laser", look::orange, true},
                                                             {"Energy ball", look::yellow, true},
                                                             {"Fast", look::red, false},
                                                             {"Slow", look::blue, true},
                                                             {"Floor", look::purple, true}}};
  return looks[static_cast<std::size_t>(bonus)];
}

Color color_of(BrickColor color) {
  constexpr std::array colors{look::red,   look::orange, look::yellow,
                              look::green, look::blue,   look::purple};
  return colors[static_cast<std::size_t>(color)];
}

Badge::Badge(Scene& scene, const Node& parent, Vec2 at)
    : node(scene.group({.at = at, .parent = parent})),
      fill(add_art(scene, node, Art::good, {})),
      edge(add_art(scene, node, Art::good_edge, look::ink)),
      icon(add_art(scene, node, Art::first_bonus, look::ink)) {}

void Badge::show(Bonus bonus) const {
  const BonusLook& looks = look_of(bonus);
  set_art(fill, looks.good ? Art::good : Art::bad);
  set_art(edge, looks.good ? Art::good_edge : Art::bad_edge);
  set_art(icon, Art::first_bonus + static_cast<int>(bonus));
  fill.set_tint(looks.color);
}

std::string with_commas(int number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

void fit_width(const Node& label, float width) {
  label.set_scale(std::min(1.0F, width / std::max(1.0F, label.size().x)));
}

}  // namespace breakout
