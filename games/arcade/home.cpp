#include "arcade/home.hpp"

#include "arcade/bunting.hpp"
#include "look/menu.hpp"
#include "look/palette.hpp"
#include "look/paper.hpp"

namespace arcade {
namespace {

using tumble::Button;
using tumble::Node;
using tumble::Vec2;

constexpr Vec2 card_size{336, 436};
/// When the safe area is at least this wide, in design pixels, the games' cards form one row.
constexpr float wide_screen = 1700;

Button add_choice(tumble::Game& game, tumble::Scene& scene, Home& home, tumble::ButtonDef def) {
  def.on_tap = [&game, &home, tag = def.tag, action = def.on_tap] {
    home.last = tag;
    game.audio().play(look::tap_sound);
    action();
  };
  Button button = look::add_button(scene, def);
  if (def.tag == home.last) button.focus();
  return button;
}

Button add_game(tumble::Game& game, tumble::Scene& scene, Home& home, const Entry& entry) {
  Button card = add_choice(game, scene, home,
                           {.size = card_size,
                            .color = look::white,
                            .on_tap = [&entry] { entry.start(std::nullopt, false); },
                            .tag = entry.name});
  const Node face = card.face();
  scene.rect({.at = {0, 62},
              .size = {card_size.x - 40, 272},
              .corner_radius = 18,
              .color = lerp(look::white, entry.color, 0.28F),
              .parent = face});
  const Node emblem = scene.group({.at = {0, 58}, .parent = face});
  emblem.set_scale(0.88F);
  entry.add_emblem(scene, emblem);
  const auto add_text = [&](const std::string& text, float y, float size) {
    const tumble::Label label = scene.label(
        {.text = text, .at = {0, y}, .font_size = size, .color = look::ink, .parent = face});
    tumble::kit::fit_width(label, card_size.x - 36);
    return label;
  };
  add_text(entry.title, -112, 44);
  const auto about = [&entry] {
    const std::string progress = entry.progress();
    return progress.empty() ? entry.about : progress;
  };
  const tumble::Label label = add_text(about(), -166, 28);
  label.set_opacity(0.8F);
  label.own(game.on_saved_elsewhere([label, about](const std::string& /*key*/) {
    label.set_text(about());
    tumble::kit::fit_width(label, card_size.x - 36);
  }));
  return card;
}

Node add_foot(tumble::Game& game, tumble::Scene& scene, Home& home) {
  Node foot = scene.group();
  const auto add = [&](const char* text, const char* tag, float x, float width, tumble::Color color,
                       const std::function<void()>& action) {
    add_choice(game, scene, home,
               {.text = text,
                .at = {x, 0},
                .size = Vec2{width, 108},
                .font_size = 36,
                .color = color,
                .on_tap = action,
                .tag = tag,
                .parent = foot});
  };
  add("Make a level", "make", -214, 268, look::yellow, home.make);
  add("My levels", "levels", 39, 210, look::white, home.show_levels);
  add("Settings", "settings", 253, 190, look::white, home.show_settings);
  return foot;
}

}  // namespace

void show_home(tumble::Game& game, tumble::Scene& scene, Home& home) {
  game.probes() = {{"phase", "home"}};
  look::play_music(game, "look/music.ogg");
  look::add_paper(scene, {});
  hang_name(game, scene);
  if (home.last.empty()) home.last = home.entries.front().name;
  std::vector<Node> cards;
  cards.reserve(home.entries.size());
  for (const Entry& entry : home.entries) cards.push_back(add_game(game, scene, home, entry));
  const auto arrange = [&game, cards, foot = add_foot(game, scene, home)] {
    const bool is_wide = game.safe_area().size().x >= wide_screen;
    const float scale = is_wide ? 1.16F : 1;
    for (int i = 0; i < std::ssize(cards); ++i) {
      const Node& card = cards[static_cast<std::size_t>(i)];
      card.set_scale(scale);
      card.teleport(is_wide ? Vec2{-255 + 420 * i, 710}
                            : Vec2{195 + 360 * (i % 2), 884 - 464 * (i / 2)});
    }
    foot.set_scale(scale);
    foot.teleport({375, is_wide ? 290 : 112});
  };
  arrange();
  scene.on_resize(arrange);
}

}  // namespace arcade
