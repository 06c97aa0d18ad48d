#pragma once

#include <tumble/app/game.hpp>

#include "look/palette.hpp"

namespace look {

/// A menu in the middle of the screen, which is filled from the top down.
class Card {
 public:
  static constexpr float button_row = 128;

  Card(tumble::Game& game, tumble::Scene& scene, float height);

  /// Takes a row of this height and returns its middle.
  float row(float height) { return (y_ -= height) + height / 2; }
  void text(const std::string& words, float size, tumble::Color color = ink, bool verbatim = false);
  /// The first one has the focus.
  void button(const tumble::ButtonDef& def);
  /// Side by side.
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

/// Asks before something that the player has earned is lost.
struct Question {
  std::string title;
  /// What would be lost.
  std::string text;
  /// On the button that goes ahead.
  std::string yes;
  std::function<void()> action;
};
void confirm(tumble::Game& game, tumble::Scene& scene, const Question& question);

/// For a scene that is pushed over play: a title and the way back, with room for this many more
/// rows.
Card pause_card(tumble::Game& game, tumble::Scene& scene, int rows);

}  // namespace look
