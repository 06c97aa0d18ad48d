#include <tumble/core/math.hpp>

#include "support/worlds.hpp"

// Loads that are pushed, lifted and carried.
namespace tumble::physics {
namespace {

std::vector<Body> add_row(World& world, int count, float side, float friction) {
  std::vector<Body> crates;
  crates.reserve(static_cast<std::size_t>(count));
  for (int i = 1; i <= count; ++i)
    crates.push_back(world.rect({Vec2{i, 0.5F} * side, {side, side}, 0, {.friction = friction}}));
  return crates;
}

TEST(Pushing, SlidesARowOfCratesAtThePushersSpeed) {
  for_seeds(8, [](Random& random) {
    World world = on_ground(random);
    const float side = random.range(24, 50);
    const float speed = random.range(20, 120);
    const Body pusher = world.rect({{-20, 50.5F}, {20, 100}, 0, kinematic});
    const std::vector<Body> crates = add_row(world, random.integer(3, 20), side, 0.4F);
    run(world, 60);
    pusher.set_velocity({speed, 0});
    float fastest = 0;
    float highest = 0;
    for (int tick = 0; tick < 240; ++tick) {
      world.step();
      for (const Body& crate : crates) {
        fastest = std::max(fastest, crate.velocity().x);
        highest = std::max(highest, crate.position().y - side / 2);
      }
    }
    EXPECT_NEAR(fastest, speed, speed / 8) << crates.size();
    EXPECT_LT(highest, 1) << crates.size();
  });
}

TEST(Pushing, ByAHeavyCrateThatSlidesIntoARowAddsNoEnergy) {
  for_seeds(12, [](Random& random) {
    World world = on_ground(random);
    const float friction = random.range(0.3F, 1.2F);
    std::vector<Body> crates = add_row(world, random.integer(3, 14), 32, friction);
    crates.push_back(world.rect(
        {{-3, 16}, {32, 32}, 0, {.density = random.range(1, 200), .friction = friction}}));
    run(world, 60);
    crates.back().set_velocity({random.range(200, 900), 0});
    const auto energy = [&] {
      double sum = 0;
      for (const Body& crate : crates) {
        const double spin = crate.spin() * math::pi / 180;
        sum +=
            crate.mass() * (dot(crate.velocity(), crate.velocity()) / 2 + spin * spin * 1024 / 12 -
                            world.gravity().y * (crate.position().y - 16));
      }
      return sum;
    };
    const double first = energy();
    for (int tick = 0; tick < 90; ++tick) {
      world.step();
      ASSERT_LT(energy(), first * 1.01) << tick;
    }
  });
}

TEST(Lift, ThatStartsUpOrStopsGoingDownThrowsNoStack) {
  for_seeds(8, [](Random& random) {
    World world{{.gravity = {0, random.range(-2000, -330)}}};
    const Body lift = world.rect({{0, -10}, {900, 20}, 0, kinematic});
    const int rows = random.integer(2, 12);
    const bool is_pyramid = random.chance(0.5F);
    Body top;
    for (int row = 1; row <= rows; ++row) {
      const int last = is_pyramid ? rows - row : 0;
      for (int i = 0; i <= last; ++i)
        top = world.rect({Vec2{2 * i - last, 2 * row - 1} * 16, {32, 32}});
    }
    const float speed = random.range(40, 300);
    const float before = random.chance(0.5F) ? 0 : -speed;
    for (int tick = 1; tick <= 240; ++tick) {
      lift.set_velocity({0, before * std::min(1.0F, static_cast<float>(tick) / 180)});
      world.step();
    }
    const float height = top.position().y - lift.position().y;
    lift.set_velocity({0, before + speed});
    for (int tick = 0; tick < 60; ++tick) {
      world.step();
      ASSERT_NEAR(top.position().y - lift.position().y, height, 1) << rows << " " << tick;
    }
  });
}

TEST(Lift, ThatEasesToAndFroOnASlantLetsNothingCreep) {
  for_seeds(4, [](Random& random) {
    World world{earth};
    const Body lift = world.rect({{}, {400, 20}, 0, kinematic});
    const Body crate = world.rect({{0, 25}, {50, 30}});
    // At most 240 px/s² each way, where friction holds 0.4 * (980 - 240).
    const float reach = random.range(20, 60);
    for (int tick = 1; tick <= 1800; ++tick) {
      const auto along = static_cast<float>(reach * (1 - math::cos(tick / 30.0)));
      lift.move_to({along, along});
      world.step();
    }
    EXPECT_NEAR(crate.position().x, lift.position().x, 0.25) << reach;
  });
}

}  // namespace
}  // namespace tumble::physics
