#pragma once

#include <tumble/app/game.hpp>

#include "look/palette.hpp"

namespace look {

/// A menu panel in the middle of the screen. Its rows are added from the top down.
class Card {
 public:
  static constexpr float button_row = 128;

  Card(tumble::Game& game, tumble::Scene& scene, float height);

  /// Reserves the next row, of this height, and returns the y of its middle.
  float row(float height) { return (y_ -= height) + height / 2; }
  void text(const std::string& words, float size, tumble::Color color = ink, bool verbatim = false);
  /// Adds a button in a row of its own. The card's first button gets the focus.
  void button(const tumble::ButtonDef& def);
  /// Adds two buttons side by side in one row.
  std::array<tumble::Button, 2> buttons(const tumble::ButtonDef& left,
                                        const tumble::ButtonDef& right);
  void pop_up() const;

  tumble::Node node;

 private:
  tumble::Button add(tumble::ButtonDef def, tumble::Vec2 at, float width);

  tumble::Game& game_;
  tumble::Scene& scene_;
  float y_;
  bool has_button_ = false;
};

/// The contents of the dialog that `confirm` shows before the player loses something earned.
struct Question {
  std::string title;
  /// The message, which says what would be lost.
  std::string text;
  /// The label of the button that confirms.
  std::string yes;
  std::function<void()> action;
};
void confirm(tumble::Game& game, tumble::Scene& scene, const Question& question);

/// Builds the pause menu, in a scene that is pushed over the game. It has a title, a Resume button
/// and room for `rows` more buttons.
Card pause_card(tumble::Game& game, tumble::Scene& scene, int rows);

}  // namespace look
