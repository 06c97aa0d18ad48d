#include "support/arcade.hpp"

namespace tumble {
namespace {

struct RunnerGame : InArcade {
  explicit RunnerGame(const Value& saves = {}, Vec2 screen = {750, 1334}, std::uint32_t seed = 0)
      : InArcade({.arguments = {"runner"},
                  .seed = seed,
                  .screen = screen,
                  .saves = saves,
                  .today = 20812}) {}

  double height() { return game.summary()["y"].number(); }
  Node ghost() { return test.scene().find("ghost"); }
  void run_until_lost() {
    while (phase() == "playing") test.step();
    test.wait(1.5F);
  }
};

TEST(RunnerScreens, AFingerOrAKeyJumpsHigherTheLongerItIsHeld) {
  RunnerGame game;
  game.test.step(5);
  game.test.tap({375, 300});
  game.test.step(15);
  EXPECT_LT(game.height(), 50);
  game.test.step(20);
  game.test.press(Key::space);
  game.test.step(17);
  EXPECT_NEAR(game.height(), 112, 1);
}

TEST(RunnerScreens, OneTapRestartsBesideTheGhostOfTheBestRunWhichIsSaved) {
  RunnerGame game;
  EXPECT_FALSE(game.ghost().visible());
  game.test.step(10);
  game.test.press({375, 300});
  game.test.step(9);
  const double height = game.height();
  game.test.release({375, 300});
  game.run_until_lost();
  const int course = game.number("course");
  EXPECT_EQ(game.game.saved("runner/best").integer(), game.number("distance"));
  game.test.tap({30, 100});
  EXPECT_EQ(game.phase(), "playing");
  EXPECT_EQ(game.number("moves"), 0);
  EXPECT_EQ(game.game.summary()["outcome"].text(), "lost");

  RunnerGame later{{{"runner/ghost/own", game.game.saved("runner/ghost/own")}}, {750, 1334}, 99};
  later.test.step(20);
  EXPECT_EQ(later.number("course"), course);
  EXPECT_GT(height, 50);
  EXPECT_EQ(later.ghost().position().y, height);
  later.run_until_lost();
  later.double_tap("New course");
  EXPECT_EQ(later.number("course"), course);
  later.tap_button("Leave it");
  EXPECT_NE(later.number("course"), course);
  EXPECT_FALSE(later.ghost().visible());
}

TEST(RunnerScreens, AHastyTapAfterALossKeepsTheCourse) {
  RunnerGame game;
  const int course = game.number("course");
  while (!game.test.scene().find("New course").alive()) game.test.step();
  game.test.wait(0.4F);
  game.tap_button("New course");
  EXPECT_EQ(game.phase(), "playing");
  EXPECT_EQ(game.number("course"), course);
}

TEST(RunnerScreens, TheDailyCourseIsTheDatesAndAPauseStopsTheWorld) {
  RunnerGame game;
  game.test.wait(1);
  game.test.set_focus(false);
  game.test.set_focus(true);
  const int distance = game.number("distance");
  game.test.wait(5);
  EXPECT_EQ(game.phase(), "paused");
  game.test.tap(Key::escape);
  game.test.wait(0.5F);
  EXPECT_NEAR(game.number("distance"), distance + 3, 2);
  game.tap_button("pause");
  game.test.wait(0.5F);
  game.tap_button("Daily course");
  EXPECT_EQ(game.number("course"), 20261225);
}

TEST(RunnerScreens, ShowTheRunnerAndAtLeastTwelveTilesAheadOnAnyScreen) {
  for (const Vec2 screen : {Vec2{390, 844}, {1920, 1080}, {3440, 1000}}) {
    RunnerGame game{{}, screen};
    game.test.step();
    const Camera camera = game.test.scene().camera();
    const Rect visible = game.game.visible();
    EXPECT_NEAR(camera.screen_to_world(visible.min).x, screen.x < screen.y ? 4.5 * 32 : 0, 0.5);
    EXPECT_GT(camera.screen_to_world(visible.max).x, 19 * 32 - 0.5);
    EXPECT_LT(camera.screen_to_world(visible.max).x, 40 * 32 + 0.5);
    EXPECT_GT(camera.screen_to_world(visible.max).y, 8 * 32);
  }
}

TEST(RunnerScreens, KeepARunnerThatIsPushedBackInSightOnATallScreen) {
  double least = 1000;
  for (std::uint32_t seed = 0; seed < 6; ++seed) {
    for (RunnerGame game{{}, {390, 844}, seed}; game.phase() == "playing"; game.test.step()) {
      const double x = game.game.summary()["x"].number();
      least = std::min(least, x);
      ASSERT_LT(game.test.scene().camera().screen_to_world({}).x, std::max(x - 60, 0.5));
    }
  }
  EXPECT_LT(least, 20);
}

TEST(RunnerScreens, AShorterRunLeavesTheGhostThatAnotherWindowHasSaved) {
  RunnerGame first;
  first.run_until_lost();
  for (const int seed_step : {0, 1}) {
    Value ghost = first.game.saved("runner/ghost/own");
    ghost["distance"] = 3000;
    ghost["seed"] = ghost["seed"].integer() + seed_step;
    RunnerGame game;
    game.test.save_elsewhere("runner/ghost/own", ghost);
    game.run_until_lost();
    EXPECT_EQ(game.game.saved("runner/ghost/own"), ghost);
  }
}

}  // namespace
}  // namespace tumble
