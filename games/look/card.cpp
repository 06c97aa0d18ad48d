#include "look/card.hpp"

#include "look/menu.hpp"
#include "look/settings.hpp"

namespace look {
namespace {

using tumble::Vec2;

constexpr float card_width = 590;
constexpr float column_pitch = 540;
/// The room above the first row and below the last.
constexpr float padding = 36;
constexpr Vec2 button_size{470, 96};
constexpr float button_gap = 24;

/// Places a card's rows, in one column or two, and returns the card's size.
Vec2 place_rows(std::span<const tumble::Node> rows, Vec2 room) {
  float total = 0;
  for (const tumble::Node& row : rows) total += row.size().y;
  float height = total;
  std::size_t split = rows.size();
  if (total + 2 * padding > room.y && room.x >= card_width + column_pitch) {
    float first = 0;
    for (std::size_t i = 0; i < rows.size(); first += rows[i++].size().y) {
      if (std::max(first, total - first) >= height) continue;
      height = std::max(first, total - first);
      split = i;
    }
  }
  const float aside = split < rows.size() ? column_pitch / 2 : 0;
  for (const auto& [column, x] :
       {std::pair{rows.first(split), -aside}, {rows.subspan(split), aside}}) {
    float y = 0;
    for (const tumble::Node& row : column) y += row.size().y / 2;
    for (const tumble::Node& row : column)
      row.teleport({x, (y -= row.size().y) + row.size().y / 2});
  }
  return {card_width + 2 * aside, height + 2 * padding};
}

}  // namespace

Card::Card(tumble::Game& game, tumble::Scene& scene)
    : node(scene.group({.parent = scene.group({.parent = scene.hud()})})),
      game_(game),
      scene_(scene) {}

tumble::Node Card::row(float height) {
  return scene_.group({.size = {button_size.x, height}, .parent = node});
}

void Card::text(const std::string& words, float size, tumble::Color color, bool verbatim) {
  const tumble::Label label = scene_.label({.text = words,
                                            .font_size = size,
                                            .color = color,
                                            .verbatim = verbatim,
                                            .parent = row(1.4F * size)});
  verbatim ? tumble::kit::fit_words(label, card_width - 80)
           : tumble::kit::fit_width(label, card_width - 80);
}

std::vector<tumble::Button> Card::buttons(const std::vector<tumble::ButtonDef>& defs) {
  const tumble::Node parent = row(button_row);
  const float pitch = (button_size.x + button_gap) / static_cast<float>(defs.size());
  std::vector<tumble::Button> made;
  for (tumble::ButtonDef def : defs) {
    def.at = {pitch * (static_cast<float>(made.size()) - static_cast<float>(defs.size() - 1) / 2),
              0};
    def.size = Vec2{pitch - button_gap, button_size.y};
    def.tag = def.text;
    def.parent = parent;
    def.on_tap = [&game = game_, action = def.on_tap] {
      action();
      game.audio().play(tap_sound);
    };
    made.push_back(add_button(scene_, def));
    if (!std::exchange(has_button_, true)) made[0].focus();
  }
  return made;
}

void Card::show() const {
  auto arrange = [&game = game_, &scene = scene_, card = node, rows = node.children(),
                  backing = tumble::Node{}]() mutable {
    const tumble::Rect safe = game.safe_area().grown(-14);
    const Vec2 size = place_rows(rows, safe.size());
    backing.remove();
    backing = add_card(scene, card, {}, size);
    backing.set_z(-1);
    // The parent is what fits the screen, so that the card's own scale is free for its bounce.
    card.parent().set_scale(std::min({1.0F, safe.size().x / size.x, safe.size().y / size.y}));
    card.parent().teleport(safe.center() +
                           Vec2{0, std::clamp((safe.size().y - size.y) / 2, 0.0F, 33.0F)});
  };
  arrange();
  node.own(scene_.on_resize(arrange));
}

void Card::pop_up() const {
  show();
  namespace act = tumble::act;
  if (is_calm(game_)) return;
  node.set_scale(0.6F);
  node.set_rotation(-6);
  node.run(act::together({act::scale_to(1, 0.3F, tumble::Ease::back_out),
                          act::rotate_to(0, 0.3F, tumble::Ease::back_out)}));
}

void confirm(tumble::Game& game, tumble::Scene& scene, const Question& question) {
  const auto choose = [&game, action = question.action](int choice) {
    game.audio().play(tap_sound);
    if (choice == 0) action();
  };
  scene.dialog({.title = question.title,
                .text = question.text,
                .choices = {question.yes, "Cancel"},
                .on_choice = choose,
                .focus_last = true,
                .width = 660,
                .color = orange,
                .ink = ink});
}

Card pause_card(tumble::Game& game, tumble::Scene& scene) {
  using tumble::Key;
  scene.set_background(paper.faded(0.6F));
  Card card{game, scene};
  card.text("Paused", 72);
  card.row(10);
  card.button({.text = "Resume",
               .color = green,
               .keys = {Key::escape, Key::p, Key::pad_start},
               .on_tap = [&game] {
                 game.pop({tumble::Transition::fade, 0.12F});
               }});
  return card;
}

}  // namespace look
