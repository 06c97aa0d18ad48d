#include "app/game_state.hpp"
#include "support/playing.hpp"

namespace tumble {
namespace {

struct GoingBack : testing::Test, Playing {
  using Back = Director::Back;

  Back back() {
    test.tap(Key::back);
    return GameState::of(game).director.back.value();
  }
};

TEST_F(GoingBack, PausesAGameThatKnowsNothingOfItAndLeavesTheNextTime) {
  const Node ball = scene.group({.velocity = {60, 0}});
  EXPECT_EQ(back(), Back::paused);
  test.wait(1);
  EXPECT_EQ(ball.position().x, 0);
  test.tap(Vec2{10, 10});
  test.wait(1);
  EXPECT_GT(ball.position().x, 59);
  EXPECT_EQ(back(), Back::paused);
  EXPECT_EQ(back(), Back::leaves);
}

TEST_F(GoingBack, PopsASceneThatHearsNoKeys) {
  game.scene("help", [](Scene& /*scene*/) {});
  game.push("help");
  test.step();
  EXPECT_EQ(back(), Back::handled);
  EXPECT_EQ(test.scene_name(), "first");
}

TEST_F(GoingBack, WorksItsOwnControlBeforeThatOfEscape) {
  std::string log;
  scene.button({.keys = {Key::escape}, .on_tap = [&] { log += "resume "; }});
  const Button home = scene.button({.keys = {Key::back}, .on_tap = [&] { log += "home "; }});
  EXPECT_EQ(back(), Back::handled);
  home.remove();
  EXPECT_EQ(back(), Back::handled);
  EXPECT_EQ(log, "home resume ");
}

TEST_F(GoingBack, ClosesADialogAndThenLeavesTheMenuBeneath) {
  scene.button({.text = "Play"}).focus();
  const Dialog dialog = scene.dialog({.title = "Hello"});
  test.step(30);
  EXPECT_EQ(back(), Back::handled);
  test.step(30);
  EXPECT_FALSE(dialog.alive());
  EXPECT_EQ(back(), Back::leaves);
}

TEST_F(GoingBack, LeavesInTheEndAGameThatPausesAndResumesInTurn) {
  scene.on_key([&](Key key, bool down) {
    if (down && key == Key::escape) scene.set_paused(!scene.paused());
  });
  for (int i = 0; i < 7; ++i) EXPECT_EQ(back(), Back::handled);
  EXPECT_EQ(back(), Back::leaves);
}

}  // namespace
}  // namespace tumble
