#include "look/menu.hpp"

#include "look/landscape.hpp"
#include "look/paper.hpp"
#include "look/settings.hpp"

namespace look {
namespace {

using tumble::Key;
using tumble::Node;
using tumble::Vec2;

constexpr tumble::Slices card_slices{40, 40, 40, 40};
constexpr tumble::Slices button_slices{34, 34, 34, 34};

}  // namespace

Node add_card(tumble::Scene& scene, const Node& parent, Vec2 at, Vec2 size) {
  Node card = scene.group({.at = at, .size = size, .parent = parent});
  const auto add = [&](const char* image, tumble::Color color, Vec2 offset) {
    scene.panel({.image = image,
                 .slices = card_slices,
                 .at = offset,
                 .size = size,
                 .color = color,
                 .parent = card});
  };
  add("look/stationery.json#card", ink.faded(0.2F), {9, -12});
  add("look/stationery.json#card", white, {});
  add("look/stationery.json#card_edge", ink, {});
  scene.sprite({.image = "look/stationery.json#tape",
                .at = {0, size.y / 2 - 5},
                .rotation = -3,
                .tint = yellow.faded(0.75F),
                .parent = card});
  return card;
}

tumble::Button add_button(tumble::Scene& scene, tumble::ButtonDef def) {
  def.image = "look/stationery.json#button";
  def.slices = button_slices;
  def.ink = ink;
  tumble::Button button = scene.button(def);
  scene.panel({.image = "look/stationery.json#button_edge",
               .slices = button_slices,
               .size = def.size.value(),
               .color = ink,
               .parent = button.face()});
  return button;
}

tumble::Button add_pause_button(tumble::Scene& scene, tumble::ButtonDef def) {
  def.size = Vec2{88, 84};
  def.color = white;
  def.keys = {Key::escape, Key::p, Key::pad_start};
  def.tag = "pause";
  tumble::Button button = add_button(scene, def);
  for (const float x : {-9.0F, 9.0F})
    scene.rect(
        {.at = {x, 0}, .size = {9, 34}, .corner_radius = 4, .color = ink, .parent = button.face()});
  return button;
}

Node add_star(tumble::Scene& scene, const Node& parent, Vec2 at, float radius) {
  return scene.polygon({.at = at,
                        .points = tumble::kit::star_outline(radius),
                        .color = yellow,
                        .outline = {ink, 1.2F + radius / 14},
                        .parent = parent});
}

void play_music(tumble::Game& game, std::string_view name) {
  game.audio().play_music(name, {.volume = 0.4F, .fade = 1});
}

void go(tumble::Game& game, std::string_view scene) {
  game.go(scene, {game.ticks() > 0 ? tumble::Transition::fade : tumble::Transition::cut, 0.25F});
}

std::string with_commas(int number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

tumble::kit::Theme theme(tumble::Game& game, tumble::Color hills) {
  return {.ink = ink,
          .paper = white,
          .star = yellow,
          .onward = green,
          .warning = red,
          .button = add_button,
          .card = add_card,
          .backdrop =
              [](tumble::Scene& scene, Vec2 cell) {
                return [sheet = add_paper(scene, {.cell = cell})](std::span<const Mark> marks) {
                  sheet.mark(marks);
                };
              },
          .settings = [&game](tumble::Scene& scene,
                              const Node& parent) { add_sound_switches(game, scene, parent); },
          .tap_sound = tap_sound,
          .star_sound = star_sound,
          .win_sound = win_sound,
          .surroundings = [&game, hills](
                              tumble::Scene& scene,
                              tumble::Rect field) { add_landscape(game, scene, field, hills); }};
}

}  // namespace look
