#include "support/playing.hpp"

namespace tumble {
namespace {

struct Actions : testing::Test, Playing {
  Node node = scene.group({.at = {10, 20}});
};

TEST_F(Actions, ArriveExactlyAndOnTime) {
  const Connection running = node.run(act::together(
      {act::move_to({70, 20}, 0.1F), act::scale_to(3, 0.1F, Ease::quad_in), act::fade_to(0, 0.1F),
       act::tint_to({55, 255, 255}, 0.1F), act::rotate_by(450, 0.1F)}));
  test.step(3);
  EXPECT_EQ(node.position(), Vec2(40, 20));
  EXPECT_EQ(node.scale(), Vec2(1.5F, 1.5F));
  EXPECT_EQ(node.opacity(), 0.5F);
  EXPECT_EQ(node.tint(), Color(155, 255, 255));
  test.step(2);
  EXPECT_TRUE(running.active());
  test.step();
  EXPECT_FALSE(running.active());
  EXPECT_EQ(node.position(), Vec2(70, 20));
  EXPECT_EQ(node.rotation(), 450);
}

TEST_F(Actions, ThatAreRelativeAddUp) {
  node.run(act::move_by({100, 0}, 1, Ease::elastic_out));
  node.run(act::move_by({0, 50}, 0.5F));
  node.run(act::scale_by(2, 1));
  node.run(act::scale_by(3, 0.4F));
  test.wait(1);
  EXPECT_TRUE(near(node.position(), {110, 70}));
  EXPECT_TRUE(near(node.scale(), {6, 6}));
}

TEST_F(Actions, RotateToTakesTheShortWay) {
  node.set_rotation(350);
  node.run(act::rotate_to(10, 1));
  test.wait(0.5F);
  EXPECT_TRUE(near(direction(node.rotation()), {1, 0}));
  test.wait(0.5F);
  EXPECT_EQ(node.rotation(), 10);
}

TEST_F(Actions, RepeatWithoutDriftThoughStepsAreNotWholeTicks) {
  int laps = 0;
  node.run(act::repeat(act::sequence(
      {act::move_by({7, 0}, 0.025F), act::move_by({-7, 0}, 0.015F), act::call([&] { ++laps; })})));
  test.wait(40);
  EXPECT_EQ(laps, 1000);
  EXPECT_EQ(node.position(), Vec2(10, 20));
}

TEST_F(Actions, WaitForTheLongestOfThoseRunTogether) {
  std::vector<std::int64_t> ticks;
  const Action note = act::call([&] { ticks.push_back(game.ticks()); });
  node.run(act::sequence(
      {act::repeat(act::sequence({act::together({act::delay(0.5F), act::delay(0.2F)}), note}), 2),
       act::repeat(note, 0), act::remove(), note}));
  test.wait(2);
  EXPECT_THAT(ticks, ElementsAre(30, 60));
  EXPECT_FALSE(node.alive());
}

TEST_F(Actions, CanBeSharedStoppedAndEndless) {
  const Action slide = act::move_by({60, 0}, 1);
  const Node other = scene.group();
  int calls = 0;
  node.run(slide);
  test.step(30);
  other.run(slide);
  other.run(act::repeat(act::call([&] { ++calls; })));
  node.stop_actions();
  test.step(60);
  EXPECT_EQ(node.position().x, 40);
  EXPECT_EQ(other.position().x, 60);
  EXPECT_EQ(calls, 60);
  EXPECT_EQ(error_of([] { act::delay(-1); }), "seconds must be at least 0, not -1");
}

}  // namespace
}  // namespace tumble
