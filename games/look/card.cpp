#include "look/card.hpp"

#include "look/menu.hpp"
#include "look/settings.hpp"

namespace look {
namespace {

using tumble::Vec2;

constexpr float card_width = 590;
constexpr Vec2 button_size{470, 96};
constexpr float button_gap = 24;

}  // namespace

Card::Card(tumble::Game& game, tumble::Scene& scene, float height)
    : node(add_card(scene, scene.hud(), {375, 700}, {card_width, height})),
      game_(game),
      scene_(scene),
      y_(height / 2 - 40) {}

void Card::text(const std::string& words, float size, tumble::Color color, bool verbatim) {
  const tumble::Label label = scene_.label({.text = words,
                                            .at = {0, row(1.4F * size)},
                                            .font_size = size,
                                            .color = color,
                                            .verbatim = verbatim,
                                            .parent = node});
  tumble::kit::fit_width(label, card_width - 60);
}

void Card::button(const tumble::ButtonDef& def) { add(def, {0, row(button_row)}, button_size.x); }

std::array<tumble::Button, 2> Card::buttons(const tumble::ButtonDef& left,
                                            const tumble::ButtonDef& right) {
  const float y = row(button_row);
  const float width = (button_size.x - button_gap) / 2;
  return {add(left, {-(width + button_gap) / 2, y}, width),
          add(right, {(width + button_gap) / 2, y}, width)};
}

tumble::Button Card::add(tumble::ButtonDef def, Vec2 at, float width) {
  def.at = at;
  def.size = Vec2{width, button_size.y};
  def.tag = def.text;
  def.parent = node;
  def.on_tap = [&game = game_, action = def.on_tap] {
    action();
    game.audio().play(tap_sound);
  };
  tumble::Button button = add_button(scene_, def);
  if (!std::exchange(has_button_, true)) button.focus();
  return button;
}

void Card::pop_up() const {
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

Card pause_card(tumble::Game& game, tumble::Scene& scene, int rows) {
  using tumble::Key;
  scene.set_background(paper.faded(0.6F));
  Card card{game, scene, 184 + static_cast<float>(rows + 1) * Card::button_row};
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
