#pragma once

#include <tumble/tumble.hpp>

#include "support/expect.hpp"

namespace tumble {

/// A running game with one empty scene, of 400 x 300 on black unless the test says otherwise.
struct Playing {
  explicit Playing(const GameDef& def = {.size = {400, 300}, .background = "#000000"},
                   const TesterDef& how = {})
      : game(def), test(with_scene(game), how), scene(test.scene()) {}

  static Game& with_scene(Game& game) {
    game.scene("first", [](Scene& /*scene*/) {});
    return game;
  }

  Game game;
  Tester test;
  Scene& scene;
};

}  // namespace tumble
