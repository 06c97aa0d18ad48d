#include "support/playing.hpp"

namespace tumble {
namespace {

/// Makes callbacks, and counts those that have not been destroyed.
struct Lifetime : testing::Test, Playing {
  auto callback() const {
    return [token = token](auto&&... /*arguments*/) {};
  }
  long undestroyed() const { return token.use_count() - 1; }

  std::shared_ptr<int> token = std::make_shared<int>();
};

TEST_F(Lifetime, CancelledListenersOfASilentEventNeverFarOutnumberTheRest) {
  for (int i = 0; i < 10; ++i) scene.on_key([](Key /*key*/, bool /*down*/) {});
  for (int i = 0; i < 1000; ++i) {
    const Node owner = scene.group();
    owner.own(scene.on_key(callback()));
    owner.remove();
    ASSERT_LE(undestroyed(), 10);
  }
}

TEST_F(Lifetime, CancelledTimersNeverFarOutnumberTheRest) {
  int fired = 0;
  for (int i = 0; i < 2000; ++i) scene.after(1, [&fired] { ++fired; });
  for (int tick = 0; tick < 60; ++tick) {
    for (int i = 0; i < 100; ++i) scene.after(1000, callback()).cancel();
    test.step();
    ASSERT_LE(undestroyed(), 2000);
  }
  test.step();
  EXPECT_EQ(fired, 2000);
  EXPECT_EQ(undestroyed(), 0);
}

TEST_F(Lifetime, APausedOrCoveredSceneFreesWhatHasEndedInIt) {
  const auto make_and_remove = [this] {
    const Node node = scene.group();
    node.data() = token;
    node.run(act::call(callback()));
    node.own(scene.every(1, callback()));
    node.own(scene.job({.step = [] { return 0.0F; }, .on_done = callback()}));
    node.remove();
    test.step();
  };
  scene.set_paused(true);
  make_and_remove();
  EXPECT_EQ(undestroyed(), 0);
  game.scene("cover", [](Scene& /*scene*/) {});
  game.push("cover");
  test.step();
  make_and_remove();
  EXPECT_EQ(undestroyed(), 0);
}

TEST_F(Lifetime, ABodyTakesItsNodeWithItAndOnRemoveFindsBothWhole) {
  const Actor ball =
      scene.circle({.radius = 5, .body = dynamic, .tag = "ball", .velocity = {8, 0}});
  const Actor child = scene.circle({.radius = 5, .body = sensor, .parent = ball});
  const Body body = ball;
  std::vector<Vec2> velocities;
  for (int i = 0; i < 2; ++i) {
    ball.on_remove([&] {
      velocities.push_back(ball.velocity());
      body.remove();
    });
  }
  body.remove();
  EXPECT_THAT(velocities, ElementsAre(Vec2{8, 0}, Vec2{8, 0}));
  EXPECT_FALSE(ball.alive() || child.alive() || body.alive() || scene.find("ball").alive());
  EXPECT_EQ(scene.world().body_count(), 0U);
}

TEST_F(Lifetime, ARopeTakesItsNodeWithIt) {
  const Actor load = scene.circle({.radius = 5, .body = dynamic});
  const Rope rope = scene.rope({.from = {0, 100}, .to = load});
  rope.rope().remove();
  EXPECT_FALSE(rope.alive());
}

TEST_F(Lifetime, TheActorThatStoodForABareBodyGoesWhenANodeTakesThatBody) {
  const Body bare = scene.world().circle({.radius = 9, .tag = "bare"});
  Actor heir;
  scene.circle({.radius = 9, .body = sensor}).on_touch("", [&](const Actor& stand_in) {
    heir = scene.attach(scene.group(), stand_in.body());
    EXPECT_FALSE(stand_in.alive());
    EXPECT_EQ(scene.find("bare"), heir);
  });
  test.step();
  EXPECT_EQ(heir.body(), bare);
}

}  // namespace
}  // namespace tumble
