#pragma once

#include "breakout/rules/pieces.hpp"
#include "chick/rules/pieces.hpp"
#include "rope/rules/pieces.hpp"
#include "runner/rules/run.hpp"
#include "support/arcade.hpp"

namespace tumble {

inline const Rules& rules_of(std::string_view game) {
  return game == "chick"    ? chick::rules()
         : game == "rope"   ? rope::rules()
         : game == "runner" ? runner::rules()
                            : breakout::rules();
}

/// The arcade on a tall phone, in or near its editor.
struct Editing : InArcade {
  explicit Editing(const std::vector<std::string>& arguments, const Value& saves = {},
                   const std::string& link = {})
      : InArcade({.arguments = arguments, .screen = Vec2{390, 844}, .saves = saves, .link = link}) {
    test.step(20);
  }

  void use(const std::string& tag) {
    test.tap(place_of(tag.c_str()));
    test.step(20);
  }
  /// On the screen. Whole numbers are the middles of cells.
  Vec2 spot(Vec2 cells) {
    const Vec2 cell = rules_of(game.summary()["game"].text()).grid.cell;
    return test.scene().camera().world_to_screen((cells + Vec2{0.5F, 0.5F}) * cell);
  }
  void drag(const std::vector<Vec2>& cells) {
    test.press(spot(cells[0]), 1);
    for (const Vec2 cell : cells) test.move(spot(cell), 1);
    test.release(spot(cells.back()), 1);
    test.step();
  }
  void chord(Key modifier, Key key) {
    test.press(modifier);
    test.tap(key);
    test.release(modifier);
  }
  bool reaches(const std::function<bool()>& goal, int ticks = 3000) {
    for (; ticks > 0 && !goal(); --ticks) test.step();
    return goal();
  }
  bool is_verified() { return game.summary()["verified"].boolean(); }
  std::string text_of(const char* tag) { return test.text_of(tag); }
  std::string share() {
    use("share");
    use("Copy link");
    use("leave");
    return test.clipboard();
  }

  /// Those of "My levels", as a kill at this moment would leave them.
  Value saves() const { return test.saves(); }
  /// The file of the newest.
  Value draft() const {
    Value newest;
    const Value all = saves();
    for (const auto& [key, saved] : all.object()) {
      if (saved["order"].number() > std::as_const(newest)["order"].number()) newest = saved;
    }
    return newest["level"];
  }
  std::string pieces() const { return to_json(draft()["pieces"]); }
};

}  // namespace tumble
