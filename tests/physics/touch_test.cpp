#include <tumble/core/random.hpp>

#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

/// Writes `+` for each touch and `-` for each parting.
void log_touches(const Body& body, std::string& log) {
  body.on_touch("", [&log] { log += '+'; });
  body.on_separate("", [&log] { log += '-'; });
}

TEST(Touch, GivesEachBodyThePointAndItsOwnNormal) {
  World world;
  const Body ground = add_ground(world);
  const Body ball =
      world.circle({.at = {70, 50}, .radius = 10, .body = {.bounce = 1}, .velocity = {0, -600}});
  Contact from_ball;
  Contact from_ground;
  std::string log;
  ball.on_touch("ground",
                [&](const Body& /*other*/, const Contact& contact) { from_ball = contact; });
  ball.on_touch("lava", [&] { log += "wrong tag"; });
  ground.on_touch("",
                  [&](const Body& /*other*/, const Contact& contact) { from_ground = contact; });
  log_touches(ball, log);
  run(world, 20);
  EXPECT_EQ(log, "+-");
  EXPECT_TRUE(near(from_ball.point, {70, 0}, 0.5F));
  EXPECT_TRUE(near(from_ball.normal, {0, -1}));
  EXPECT_TRUE(near(from_ground.normal, {0, 1}));
  EXPECT_NEAR(from_ball.speed, 600, 1);
}

TEST(Touch, HappensOnceForABallThatRollsAlongManyEdges) {
  World world{earth};
  std::vector<Vec2> points;
  for (int x = 0; x < 2000; x += 10) points.emplace_back(x, 0);
  const Body road = world.chain({.points = points, .tag = "road"});
  const Body ball = world.circle({.at = {20, 10.2F}, .radius = 10, .velocity = {900, 0}});
  std::string log;
  log_touches(ball, log);
  run(world, 90);
  EXPECT_EQ(log, "+");
  EXPECT_THAT(ball.touching("road"), ElementsAre(road));
  road.set_enabled(false);
  world.step();
  EXPECT_EQ(log, "+-");
}

TEST(Sensor, CatchesASmallBodyAtAnySpeedAndStopsNothing) {
  Random random{1};
  for (int round = 0; round < 300; ++round) {
    World world;
    const Body gate = world.rect({.size = {2, 400}, .body = sensor});
    const Vec2 velocity = direction(random.range(-30, 30)) * random.range(300, 3800);
    const Body shot =
        world.circle({.at = {random.range(-200, -20), 0}, .radius = 2, .velocity = velocity});
    std::string log;
    log_touches(gate, log);
    gate.on_touch("", [](const Body& /*other*/, const Contact& contact) {
      EXPECT_TRUE(contact.sensor);
      EXPECT_NEAR(contact.point.x, -1, 1);
      EXPECT_TRUE(near(contact.normal, {-1, 0}));
    });
    run(world, 60);
    ASSERT_EQ(log, "+-") << round;
    ASSERT_EQ(shot.velocity(), velocity);
  }
}

TEST(Sensor, CatchesABodyThatReboundsThroughItWithinOneStep) {
  World world;
  add_ground(world);
  std::string log;
  log_touches(world.rect({.at = {0, 8}, .size = {100, 2}, .body = sensor}), log);
  const Body ball =
      world.circle({.at = {0, 32}, .radius = 2, .body = {.bounce = 1}, .velocity = {0, -3600}});
  world.step();
  ASSERT_GT(ball.position().y, 25);
  EXPECT_EQ(log, "+-");
}

TEST(Sensor, FeelsKinematicBodiesAndCanItselfBeFast) {
  World world;
  std::string log;
  log_touches(world.circle({.radius = 10, .body = sensor}), log);
  const Body walker = world.circle({.at = {-500, 0}, .radius = 10, .body = kinematic});
  walker.move_to({500, 0});
  world.step();
  EXPECT_EQ(log, "+-");
  walker.teleport({-500, 0});
  world.step();
  EXPECT_EQ(log, "+-");

  log_touches(world.rect({.at = {125, 300}, .size = {2, 50}, .body = static_body}), log);
  world.circle({.at = {0, 300}, .radius = 2, .body = {.sensor = true}, .velocity = {3000, 0}});
  run(world, 5);
  EXPECT_EQ(log, "+-+-");
}

TEST(Sensor, ObeysFiltersAndKeepsASleeperInside) {
  World world{earth};
  add_ground(world);
  const Body zone =
      world.rect({.size = {300, 100},
                  .body = {.type = BodyType::static_body, .sensor = true, .filter = {.mask = 1}}});
  const Body seen = world.circle({.at = {0, 80}, .radius = 10});
  world.circle({.at = {50, 80}, .radius = 10, .body = {.filter = {.category = 2}}});
  std::string log;
  log_touches(zone, log);
  run(world, 200);
  ASSERT_TRUE(seen.asleep());
  EXPECT_EQ(log, "+");
  EXPECT_THAT(zone.touching(), ElementsAre(seen));
  seen.remove();
  world.step();
  EXPECT_THAT(zone.touching(), IsEmpty());
}

TEST(Touch, IsNeverToldOfARemovedBody) {
  World world;
  const Body star = world.circle({.radius = 30, .body = sensor, .tag = "star"});
  int collected = 0;
  for (const float x : {-20.0F, 20.0F}) {
    world.circle({.at = {x, 0}, .radius = 5}).on_touch("star", [&](const Body& other) {
      other.remove();
      ++collected;
    });
  }
  world.on_touch([&](const Body&, const Body&, const Contact&) { collected += 100; });
  run(world, 2);
  EXPECT_EQ(collected, 1);
  EXPECT_FALSE(star.alive());
}

TEST(Touch, CallbackMayDestroyTheWorldButNotStepIt) {
  auto world = std::make_unique<World>();
  int calls = 0;
  for (int i = 0; i < 3; ++i) world->circle({.at = {i, 0}, .radius = 5});
  world->on_touch([&](const Body&, const Body&, const Contact&) {
    EXPECT_THAT(error_of([&] { world->step(); }), HasSubstr("its own callbacks"));
    world.reset();
    ++calls;
  });
  world->step();
  EXPECT_EQ(calls, 1);
}

}  // namespace
}  // namespace tumble::physics
