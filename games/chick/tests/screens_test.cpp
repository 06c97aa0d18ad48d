#include "chick/view/inks.hpp"
#include "support/arcade.hpp"

namespace tumble {
namespace {

struct ChickGame : InArcade {
  explicit ChickGame(const Value& saves = {}, Vec2 screen = {750, 1334})
      : InArcade({.arguments = {"chick"}, .screen = screen, .saves = saves}) {}

  Vec2 on_screen(Vec2 cells) { return test.scene().camera().world_to_screen(cells * 75); }
  void draw(const std::vector<Vec2>& cells) {
    test.press(on_screen(cells[0]), 1);
    for (const Vec2 at : cells) test.move(on_screen(at), 1);
    test.release(on_screen(cells.back()), 1);
  }
  void draw_lid() { draw({{2, 6.5F}, {7, 6.5F}}); }
  bool has_ghost() { return test.scene().find("ghost").alive(); }
  Vec2 line_at() { return test.scene().find("line").position(); }
};

TEST(ChickScreens, TheFirstLevelTeachesItselfWaitsForTheLineAndSavesItsStars) {
  ChickGame game;
  game.test.wait(30);
  game.test.tap(game.on_screen({5, 9}));
  EXPECT_TRUE(game.has_ghost());
  EXPECT_EQ(game.number("moves"), 0);
  game.draw_lid();
  EXPECT_FALSE(game.has_ghost());
  game.test.wait(9.9F);
  EXPECT_EQ(game.phase(), "playing");
  EXPECT_EQ(game.test.scene().find_all("enemy").size(), 3U);
  game.test.wait(2);
  EXPECT_EQ(game.game.saved("chick/stars/01-put-a-lid-on-it").integer(), 3);
  game.tap_button("onward");
  game.test.wait(1);
  EXPECT_EQ(game.number("level"), 2);
  EXPECT_FALSE(game.has_ghost());
  game.tap_button("hint");
  game.test.wait(30);
  EXPECT_TRUE(game.has_ghost());
  for (const Key key : {Key::z, Key::r}) {
    game.draw({{8, 3}, {9, 3}});
    game.test.press(key);
    game.test.step(10);
    game.test.release(key);
    EXPECT_TRUE(game.has_ghost());
  }
}

TEST(ChickScreens, ARewindGivesTheLineBackAndATapRetriesALoss) {
  ChickGame game;
  for (const bool rewinds : {true, false}) {
    game.draw({{8, 9}, {9, 9}});
    game.test.wait(6);
    ASSERT_EQ(game.phase(), "lost");
    rewinds ? game.test.press(Key::z) : game.test.tap({375, 900});
    game.test.wait(4);
    game.test.release(Key::z);
    EXPECT_EQ(game.number("moves"), 0);
    EXPECT_EQ(game.phase(), "playing");
  }
}

TEST(ChickScreens, OnlyTheFirstFingerDrawsAndALineCutOffByTheFocusIsNotMade) {
  ChickGame game;
  game.test.press(game.on_screen({2, 7}), 1);
  game.test.press(game.on_screen({2, 9}), 2);
  game.test.release(game.on_screen({7, 9}), 2);
  game.test.move(game.on_screen({7, 7}), 1);
  game.test.set_focus(false);
  game.test.set_focus(true);
  EXPECT_EQ(game.number("moves"), 0);
  game.draw_lid();
  EXPECT_EQ(game.number("moves"), 1);
}

TEST(ChickScreens, ALevelPlaysTheSameOnEveryScreenAndWithEveryPen) {
  std::optional<Vec2> first;
  const std::array screens{Vec2{750, 1334}, Vec2{750, 1650}, Vec2{1920, 1080}};
  std::size_t count = 0;
  for (const chick::Ink& ink : chick::inks()) {
    ChickGame game{{{std::string{"chick/pens/"} + ink.key, true}, {"chick/pen", ink.key}},
                   screens.at(count++ % 3)};
    game.draw({{2, 6.52F}, {7, 6.52F}});
    game.test.wait(6);
    EXPECT_EQ(game.line_at(), first.value_or(game.line_at())) << ink.name;
    first = game.line_at();
    EXPECT_LE(game.test.draw_calls(), 5);
    const Scratch folder;
    game.test.screenshot(folder / "a.png");  // Which compiles its shader.
  }
}

TEST(ChickScreens, StarsBuyAPenOnce) {
  ChickGame game{{{"chick/stars/01-put-a-lid-on-it", 3}, {"chick/stars/02-island", 3}}};
  game.tap_button("levels");
  game.test.wait(1);
  game.tap_button("aside");
  game.test.wait(1);
  for (const auto& [tapped, in_hand] : {std::pair{"blue", "ink"},
                                        {"red", "red"},
                                        {"green", "red"},
                                        {"ink", "ink"},
                                        {"red", "red"}}) {
    game.tap_button(tapped);
    game.test.wait(1);
    EXPECT_EQ(game.game.summary()["pen"].text(), in_hand) << tapped;
  }
  EXPECT_EQ(game.game.saved("chick/pen").text(), "red");
  game.test.tap(Key::escape);
  game.test.wait(1);
  EXPECT_EQ(game.phase(), "choosing");
}

TEST(ChickScreens, ADoubleTapOnPensBuysNone) {
  Value saves;
  for (const char* level : {"02-island", "03-mind-the-gap", "04-eggshell"})
    saves[std::string{"chick/stars/"} + level] = 3;
  ChickGame game{saves, {390, 844}};
  game.draw_lid();
  game.test.wait(13);
  saves = game.test.saves();
  const Vec2 pens = game.place_of("aside");
  game.double_tap("aside");
  EXPECT_EQ(game.test.saves(), saves);
  game.test.tap(pens);
  EXPECT_NE(game.test.saves(), saves) << "a pen that can be bought lies there";
}

}  // namespace
}  // namespace tumble
