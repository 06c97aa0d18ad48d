#pragma once

#include <tumble/tumble.hpp>

#include "arcade/arcade.hpp"
#include "support/expect.hpp"

namespace tumble {

/// The real arcade, played by script.
struct InArcade {
  explicit InArcade(const TesterDef& def) : test(set_up(game), def) {}

  static Game& set_up(Game& game) {
    arcade::set_up(game);
    return game;
  }

  std::string phase() { return game.summary()["phase"].text(); }
  int number(const char* key) { return game.summary()[key].integer(); }
  Vec2 place_of(const char* tag) { return test.scene().find(tag).to_world({}); }
  void tap_button(const char* tag) { test.tap(place_of(tag)); }
  /// Both taps land where the button was at first, and then the screen is left to settle.
  void double_tap(const char* tag) {
    const Vec2 place = place_of(tag);
    for (const int wait : {6, 30}) {
      test.tap(place);
      test.step(wait);
    }
  }

  Game game{arcade::definition()};
  Tester test;
};

}  // namespace tumble
