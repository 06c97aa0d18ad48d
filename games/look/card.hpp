#pragma once

#include <tumble/app/game.hpp>

#include "look/palette.hpp"

namespace look {

/// A menu panel in the middle of the screen. Its rows are added from the top down, and then it is
/// shown. Where they are too many for the screen's height, they form two columns.
class Card {
 public:
  static constexpr float button_row = 124;

  Card(tumble::Game& game, tumble::Scene& scene);

  /// Adds an empty row of this height, and returns the node at its middle.
  tumble::Node row(float height);
  void text(const std::string& words, float size, tumble::Color color = ink, bool verbatim = false);
  /// Adds a button in a row of its own. The card's first button gets the focus.
  void button(const tumble::ButtonDef& def) { buttons({def}); }
  /// Adds buttons side by side in one row.
  std::vector<tumble::Button> buttons(const std::vector<tumble::ButtonDef>& defs);
  void show() const;
  /// Shows the card with a bounce.
  void pop_up() const;

  tumble::Node node;

 private:
  tumble::Game& game_;
  tumble::Scene& scene_;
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

/// Begins the pause menu, with a title and a Resume button, in a scene that is pushed over the
/// game.
Card pause_card(tumble::Game& game, tumble::Scene& scene);

}  // namespace look
