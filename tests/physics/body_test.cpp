#include <tumble/core/math.hpp>

#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

TEST(Body, FallsAsGalileoSaid) {
  World world{earth};
  const Body ball = world.circle({.radius = 10});
  run(world, 60);
  EXPECT_NEAR(ball.velocity().y, -980, 0.1);
  EXPECT_NEAR(ball.position().y, -490, 0.001);
}

TEST(Body, WeighsItsAreaTimesItsDensity) {
  World world;
  EXPECT_FLOAT_EQ(world.rect({.size = {64, 32}, .body = {.density = 3}}).mass(), 6);
  EXPECT_FLOAT_EQ(world.circle({.radius = 32}).mass(), static_cast<float>(math::pi));
  EXPECT_FLOAT_EQ(
      world.polygon({.points = {{0, 0}, {0, 64}, {32, 64}, {32, 32}, {64, 32}, {64, 0}}}).mass(),
      3);
  EXPECT_FLOAT_EQ(world
                      .compound({.parts = {{Box{.size = {32, 32}}},
                                           {.shape = Box{{64, 0}, {32, 32}}, .density = 4}}})
                      .mass(),
                  5);
}

TEST(Body, WithRoundCornersWeighsTurnsAndRestsAsItsShapeSays) {
  constexpr double pi = math::pi;
  World world{earth};
  add_ground(world);
  const auto add = [&](float x, Part part) {
    return world.compound({.at = {x, 100}, .parts = {std::move(part)}});
  };
  const Body capsule = add(0, {Capsule{.size = {96, 32}}});
  const Body box = add(200, {Box{.size = {64, 64}, .radius = 16}});
  const Body wedge = add(400, {Polygon{{{0, 0}, {128, 0}, {0, 96}}, 16}});
  EXPECT_NEAR(capsule.mass(), 2 + pi / 4, 1e-5);
  EXPECT_NEAR(box.mass(), 4 - (4 - pi) / 4, 1e-5);
  // Its sides are 3, 4 and 5 m, round a circle of 1 m. Corners of half that take a quarter of what
  // lies outside that circle.
  EXPECT_NEAR(wedge.mass(), 6 - (6 - pi) / 4, 1e-5);

  // In metres: a box of 2 by 1, and two half discs whose centres of mass are 2 / 3π beyond its
  // ends.
  const double inertia = 2 * 5 / 12.0 + pi / 4 * (1 / 8.0 + 1 + 4 / (3 * pi));
  capsule.apply_impulse({0, 32}, {32, 100});
  capsule.apply_impulse({0, -32});
  EXPECT_NEAR(capsule.spin(), 180 / pi / inertia, 0.001);
  run(world, 180);
  EXPECT_NEAR(capsule.position().y, 16, 0.1);
  EXPECT_NEAR(box.position().y, 32, 0.1);
  EXPECT_NEAR(wedge.position().y, 0, 0.1);
  EXPECT_THAT(world.bodies_at({230, 62}), IsEmpty());
  EXPECT_TRUE(near(world.ray({260, 92}, {200, 32}).value().point,
                   Vec2{216, 48} + direction(45) * 16, 0.1F));
  EXPECT_THAT(error_of([&] {
                add(0, {Polygon{{{0, 0}, {128, 0}, {0, 96}}, 33}});
              }),
              HasSubstr("too great"));
  EXPECT_THAT(error_of([&] {
                add(0, {Polygon{{{0, 0}, {90, 0}, {20, 20}, {0, 90}}, 1}});
              }),
              HasSubstr("convex"));
}

TEST(Body, MovesAsSlowlyAndStacksAsWellAtTheEdgeOfTheWorld) {
  World world{earth};
  constexpr Vec2 far{1'000'000, -1'000'000};
  const Body drifter = world.circle({far + Vec2{0, 900}, 10, {.gravity_scale = 0}, "", {1, 0}});
  world.rect({.at = far - Vec2{0, 50}, .size = {400, 100}, .body = static_body});
  Body top;
  for (int i = 0; i < 15; ++i)
    top = world.rect({.at = far + Vec2{i % 2, 16 + 32 * i}, .size = {32, 32}});
  run(world, 300);
  EXPECT_EQ(drifter.position().x, far.x + 5);
  EXPECT_TRUE(near(top.position() - far, {0, 464}, 1));
  EXPECT_TRUE(top.asleep());
}

TEST(Body, ObeysNewtonWithAnyNumberOfSubsteps) {
  for (const int substeps : {1, 4}) {
    World world{{.substeps = substeps}};
    const Body box = world.rect({.size = {64, 32}, .body = {.spin_damping = 0}});
    box.apply_impulse({20, 0});
    box.apply_force({0, 1200});
    box.apply_torque(2 * (64 * 64 + 32 * 32) / 12.0F * 60);  // Its moment of inertia, times 60.
    run(world, 2);
    EXPECT_TRUE(near(box.velocity(), {10, 10}));
    EXPECT_NEAR(box.spin(), 180 / math::pi, 0.01);
  }
}

TEST(Body, SpinsFromAnOffCentreBlowUnlessItsRotationIsFixed) {
  World world;
  const Body free = world.circle({.radius = 32});
  const Body fixed = world.circle({.radius = 32, .body = {.fixed_rotation = true}});
  for (const Body& body : {free, fixed}) body.apply_impulse({0, 50}, {32, 0});
  EXPECT_NEAR(free.spin() * math::pi / 180, 2 * free.velocity().y / 32, 1e-3);
  EXPECT_EQ(fixed.spin(), 0);
}

TEST(Body, BouncesSlidesAndDragsByItsMaterial) {
  World world{earth};
  add_ground(world);
  const Body ball = world.circle({.at = {-500, 11},
                                  .radius = 10,
                                  .body = {.bounce = 0.5F, .gravity_scale = 0},
                                  .velocity = {0, -400}});
  const Body sled = world.rect({.at = {0, 5.5F}, .size = {60, 10}, .velocity = {392, 0}});
  const Body feather = world.circle({.at = {0, 900},
                                     .radius = 5,
                                     .body = {.damping = 1, .gravity_scale = 0},
                                     .velocity = {100, 0}});
  run(world, 60);
  EXPECT_NEAR(ball.velocity().y, 200, 1);
  EXPECT_NEAR(sled.position().x, 392 * 392 / (2 * 0.4 * 980), 8);
  EXPECT_NEAR(feather.velocity().x, 100 / std::exp(1), 1);
}

TEST(Body, TakesADragThatIsGivenLater) {
  World world;
  const Body puck = world.circle({.radius = 5, .velocity = {100, 0}, .spin = 100});
  puck.set_damping(1);
  puck.set_spin_damping(2);
  run(world, 60);
  EXPECT_NEAR(puck.velocity().x, 100 / std::exp(1), 1);
  EXPECT_NEAR(puck.spin(), 100 / std::exp(2), 1);
  EXPECT_THAT(error_of([&] { puck.set_damping(-1); }), HasSubstr("damping"));
}

TEST(Body, RestsInsideAConcaveCup) {
  World world{earth};
  world.polygon({.points = {{-100, 0},
                            {100, 0},
                            {100, 200},
                            {80, 200},
                            {80, 20},
                            {-80, 20},
                            {-80, 200},
                            {-100, 200}},
                 .body = static_body});
  const Body ball = world.circle({.at = {0, 400}, .radius = 15});
  run(world, 180);
  EXPECT_TRUE(near(ball.position(), {0, 35}, 0.6F));
  EXPECT_TRUE(ball.asleep());
}

TEST(Chain, IsSolidFromBothSidesAndAtItsTipsInEitherWinding) {
  for (const float side : {-1.0F, 1.0F}) {
    for (const Vec2 from : {Vec2{0, 200}, Vec2{0, -200}, Vec2{300, 0}, Vec2{-300, 0}}) {
      World world;
      world.chain({.points = {{100 * side, 0}, {0, 0}, {0, 0}, {-100 * side, 0}}});
      const Body ball =
          world.circle({.at = from, .radius = 10, .velocity = normalized(from) * -3000});
      run(world, 30);
      EXPECT_TRUE(near(ball.position(), from.x == 0 ? from / 20 : from * (110.0F / 300), 1));
    }
  }
}

TEST(Chain, CanBeADynamicBody) {
  World world{earth};
  add_ground(world);
  const Body frame = world.chain({.at = {0, 100},
                                  .points = {{-40, 0}, {40, 0}, {40, 40}, {-40, 40}},
                                  .closed = true,
                                  .body = dynamic});
  run(world, 120);
  EXPECT_NEAR(frame.position().y, 1, 0.1);  // Its rods are 2 px thick.
}

TEST(Body, ThatIsFastHitsAThinDynamicPlankWhetherOrNotItIsABullet) {
  for (const bool bullet : {false, true}) {
    World world;
    const Body plank = world.rect({.at = {125, 0}, .size = {2, 200}});
    const Body shot =
        world.circle({.radius = 3, .body = {.bullet = bullet}, .velocity = {3000, 0}});
    run(world, 10);
    EXPECT_NEAR(plank.velocity().x, 3000 * shot.mass() / (shot.mass() + plank.mass()), 0.1);
  }
}

TEST(Body, PassesThroughWhatItsFilterLeavesOut) {
  World world{earth};
  add_ground(world);
  const Body ghost = world.circle({.at = {0, 20}, .radius = 10, .body = {.filter = {.mask = 2}}});
  const Body solid = world.circle({.at = {100, 20}, .radius = 10});
  run(world, 90);
  EXPECT_LT(ghost.position().y, -200);
  EXPECT_GT(solid.position().y, 0);
  solid.set_filter({.mask = 2});
  run(world, 60);
  EXPECT_LT(solid.position().y, -200);
}

TEST(Body, WakesWhenItsSupportIsSwitchedOffOrMoved) {
  for (const bool moved : {false, true}) {
    World world{earth};
    const Body ground = add_ground(world);
    const Body box = world.rect({.at = {0, 11}, .size = {20, 20}});
    const Body restless =
        world.rect({.at = {100, 11}, .size = {20, 20}, .body = {.can_sleep = false}});
    run(world, 90);
    ASSERT_TRUE(box.asleep());
    EXPECT_FALSE(restless.asleep());
    moved ? ground.teleport({0, -5000}) : ground.set_enabled(false);
    run(world, 30);
    EXPECT_LT(box.position().y, -50);
  }
}

TEST(Body, ThatIsSwitchedOffStandsStillAndComesBack) {
  World world{earth};
  const Body ball = world.circle({.radius = 10});
  ball.set_enabled(false);
  run(world, 10);
  EXPECT_EQ(ball.position(), Vec2{});
  EXPECT_THAT(world.bodies_at({}), IsEmpty());
  ball.teleport({64, 0});
  ball.set_enabled(true);
  EXPECT_THAT(world.bodies_at({64, 0}), ElementsAre(ball));
}

TEST(Body, ThatIsKinematicArrivesInOneStepAndPushes) {
  World world;
  const Body paddle = world.rect({.size = {20, 100}, .body = kinematic});
  const Body ball = world.circle({.at = {30, 0}, .radius = 10});
  paddle.move_to({30, 0});
  world.step();
  EXPECT_GT(ball.velocity().x, 1000);
  EXPECT_EQ(warnings_of([&] {
              paddle.move_to({-900, 0});
              world.step();
            }),
            "");
  EXPECT_EQ(paddle.position(), Vec2(-900, 0));
  EXPECT_EQ(paddle.velocity(), Vec2(-930 * 60, 0));
  world.step();
  EXPECT_EQ(paddle.position(), Vec2(-900, 0));
  EXPECT_EQ(paddle.velocity(), Vec2{});
}

TEST(Body, ThatIsStaleIsAnErrorThatSaysWhy) {
  Body outlived;
  EXPECT_THAT(error_of([&] { outlived.mass(); }), HasSubstr("handle is empty"));
  {
    World world;
    const Body star = world.circle({.radius = 5, .tag = "star"});
    run(world, 3);
    star.remove();
    star.remove();
    outlived = world.circle({.radius = 5});  // In the same slot.
    EXPECT_EQ(error_of([&] { star.position(); }), "this body (\"star\") was removed on tick 3");
  }
  EXPECT_FALSE(outlived.alive());
  EXPECT_EQ(error_of([&] { outlived.set_spin(1); }), "this body belonged to a world that is gone");
}

TEST(Body, WithFixedRotationTakesNoSpin) {
  World world;
  const Body body = world.rect({.size = {32, 64}, .body = {.fixed_rotation = true}});
  body.set_spin(90);
  run(world, 10);
  EXPECT_EQ(body.rotation(), 0);
}

}  // namespace
}  // namespace tumble::physics
