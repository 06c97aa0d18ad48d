#include "support/arcade.hpp"

namespace tumble {
namespace {

struct RopeGame : InArcade {
  explicit RopeGame(const std::string& level = "", const Value& saves = {},
                    Vec2 screen = {750, 1334})
      : InArcade({.arguments = level.empty()
                                   ? std::vector<std::string>{"rope"}
                                   : std::vector<std::string>{"--level", "games/rope/levels/" +
                                                                             level + ".json"},
                  .screen = screen,
                  .saves = saves}) {}

  /// A place on the level's grid, in cells, as the screen has it.
  Vec2 on_screen(Vec2 cells) { return test.scene().camera().world_to_screen(cells * 75); }
  void swipe(Vec2 from, Vec2 to) {
    test.press(on_screen(from), 1);
    test.release(on_screen(to), 1);
  }
  bool has_ghost() { return test.scene().find("ghost").alive(); }
};

TEST(RopeScreens, TheFirstLevelTeachesItselfAndItsStarsAreSaved) {
  RopeGame game;
  game.test.wait(10);
  EXPECT_TRUE(game.has_ghost());
  EXPECT_EQ(game.phase(), "playing");
  game.swipe({1, 13}, {8, 13});
  EXPECT_FALSE(game.has_ghost());
  game.test.wait(3);
  EXPECT_EQ(game.game.summary()["outcome"].text(), "won");
  EXPECT_EQ(game.game.saved("rope/stars/01-snip").integer(), 3);
  game.tap_button("onward");
  game.test.wait(1);
  EXPECT_EQ(game.number("level"), 2);
  EXPECT_EQ(game.number("score"), 3);
  EXPECT_FALSE(game.has_ghost());
}

TEST(RopeScreens, PlayResumesAtTheFirstLevelNotWonAndAnyCanBeChosen) {
  RopeGame game{"", {{"rope/stars/01-snip", 2}, {"rope/stars/02-swing-across", 0}}};
  EXPECT_EQ(game.number("level"), 3);
  game.tap_button("levels");
  game.test.wait(1);
  EXPECT_EQ(game.number("stars"), 2);
  game.tap_button("level 30");
  game.test.wait(1);
  EXPECT_EQ(game.number("level"), 30);
  for (const Key key : {Key::escape, Key::pad_up, Key::pad_left, Key::pad_a}) game.test.tap(key);
  EXPECT_EQ(game.number("level"), 24);
  for (const Key key : {Key::escape, Key::escape}) game.test.tap(key);
  EXPECT_EQ(game.game.summary()["phase"].text(), "home");
}

TEST(RopeScreens, TwoFingersCutAtOnceAndATapRetriesALoss) {
  RopeGame game{"02-swing-across"};
  game.test.press(game.on_screen({2, 14.5F}), 1);
  game.test.press(game.on_screen({4.5F, 15}), 2);
  game.test.move(game.on_screen({3, 14.5F}), 1);
  game.test.move(game.on_screen({4.5F, 13}), 2);
  game.test.wait(3);
  EXPECT_EQ(game.number("moves"), 2);
  EXPECT_EQ(game.phase(), "lost");
  game.test.tap({375, 600});
  EXPECT_EQ(game.number("moves"), 0);
  EXPECT_EQ(game.phase(), "playing");
}

TEST(RopeScreens, CandyThatFloatsOffTheTopIsALossThatATapRetries) {
  RopeGame game{"11-up-and-away"};
  game.swipe({1, 10.5F}, {8, 10.5F});
  game.test.wait(10);
  ASSERT_EQ(game.phase(), "lost");
  game.test.tap({375, 600});
  EXPECT_EQ(game.phase(), "playing");
}

TEST(RopeScreens, ARewindTakesBackOnlyTheLaterMovesAndPlayGoesOnFromThere) {
  RopeGame game{"02-swing-across"};
  game.swipe({2, 14.5F}, {3, 14.5F});
  game.test.step(44);
  game.swipe({3, 13}, {8, 13});  // At the bottom of the swing, which throws it too far.
  int ticks_to_loss = 0;
  for (; game.phase() == "playing"; ++ticks_to_loss) game.test.step();
  game.test.wait(20);
  ASSERT_EQ(game.phase(), "lost");

  game.test.press(game.place_of("rewind"));
  EXPECT_EQ(game.phase(), "rewinding");
  game.test.step(ticks_to_loss / 2 + 2);
  game.test.release(game.place_of("rewind"));
  EXPECT_EQ(game.number("moves"), 1);
  game.test.step(53);
  game.swipe({6.5F, 16}, {6.5F, 10});
  game.test.wait(2);
  EXPECT_EQ(game.phase(), "won");
}

TEST(RopeScreens, AHintPlaysTheProofOnceAndWinsNothingItself) {
  RopeGame game{"21-curtain-rail"};
  game.tap_button("hint");
  game.test.wait(2);
  EXPECT_TRUE(game.has_ghost());
  game.test.wait(6);
  EXPECT_FALSE(game.has_ghost());
  EXPECT_EQ(game.phase(), "playing");
  EXPECT_EQ(game.number("score"), 0);
}

TEST(RopeScreens, ARailIsDraggedWithoutCuttingAndPuffsAndBubblesAreTapped) {
  RopeGame game{"28-walk-the-balloon"};
  game.test.press(game.on_screen({1.3F, 1.7F}));
  for (const float x : {3.0F, 5.0F, 7.3F}) game.test.move(game.on_screen({x, 2.5F}));
  game.test.release(game.on_screen({7.3F, 2.5F}));
  game.test.wait(6);
  EXPECT_EQ(game.number("moves"), 3);
  game.test.tap(game.on_screen({9.5F, 10.5F}));
  game.test.tap(game.on_screen({7.5F, 4.5F}));
  EXPECT_EQ(game.number("moves"), 5);
}

TEST(RopeScreens, ShowEveryRowOfALevelClearOfTheButtonsOnAnyScreen) {
  for (const Vec2 screen : {Vec2{390, 844}, {750, 1334}, {1920, 1080}, {320, 480}, {844, 390}}) {
    RopeGame game{"01-snip", {}, screen};
    const Rect safe = game.game.safe_area().grown(0.01F);
    EXPECT_TRUE(safe.contains(game.on_screen({0, 0})) && safe.contains(game.on_screen({10, 17})))
        << screen;
    EXPECT_TRUE(safe.contains(game.test.scene().find("retry").bounds().max)) << screen;
    const Vec2 clearance = game.test.scene().find("hint").bounds().min - game.on_screen({10, 17});
    EXPECT_GT(std::max(clearance.x, clearance.y), 0) << screen;
    EXPECT_LE(game.test.draw_calls(), 3);
  }
}

}  // namespace
}  // namespace tumble
