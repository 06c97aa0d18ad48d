#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

TEST(Tunnelling, NoBallPassesThroughAFlipper) {
  for_seeds(150, [](Random& random) {
    World world{earth};
    const Body flipper = world.rect({.at = {70, 0},
                                     .size = {140, random.range(2, 20)},
                                     .body = {.density = random.range(1, 30)}});
    const Joint hinge =
        world.revolute({.body = flipper, .at = Vec2{}, .limits = Limits{0, 50}, .motor = Motor{0}});
    const float radius = random.range(3, 16);
    const Body ball = world.circle({{random.range(60, 130), random.range(30, 90)},
                                    radius,
                                    {.bounce = random.chance(0.5F) ? 0.5F : 0},
                                    "",
                                    {0, random.range(-3000, 0)}});
    const int flip = random.integer(0, 4);
    for (int tick = 0; tick < 14; ++tick) {
      if (tick == flip) hinge.set_motor(Motor{random.range(500, 4000)});
      world.step();
      const Vec2 seen = rotated(ball.position(), -flipper.rotation());
      if (seen.x > 140 || seen.x < 0) break;
      ASSERT_GT(seen.y, 0) << tick;
    }
  });
}

TEST(Tunnelling, SmallThingsThatFlyAtEachOtherMeet) {
  for_seeds(60, [](Random& random) {
    World world;
    const float size = random.range(1, 12);
    const Vec2 way = direction(random.range(0, 360));
    const auto shoot = [&](float side) {
      const Vec2 at = way * (side * random.range(300, 600));
      const Vec2 velocity = way * (-side * random.range(1000, 60000));
      return random.chance(0.5F)
                 ? world.circle({.at = at, .radius = size / 2, .velocity = velocity})
                 : world.rect({.at = at,
                               .size = {size, size},
                               .velocity = velocity,
                               .spin = random.range(-2000, 2000)});
    };
    int met = 0;
    shoot(1);
    shoot(-1).on_touch("", [&] { ++met; });
    run(world, 60);
    EXPECT_GE(met, 1);
  });
}

TEST(Tunnelling, NoPebbleLodgesInAConcaveBody) {
  for_seeds(60, {540}, [](Random& random) {
    World world = on_ground(random);
    const Body trough =
        world.polygon({.points = {{-150, 0}, {150, 0}, {150, 160}, {0, 90}, {-150, 160}}});
    const float size = random.range(1, 6);
    const Vec2 at{random.range(-10, 10), random.range(250, 350)};
    const Vec2 velocity{0, random.range(-9000, -500)};
    const Body pebble = random.chance(0.5F)
                            ? world.circle({.at = at, .radius = size, .velocity = velocity})
                            : world.rect({.at = at,
                                          .size = {2 * size, size},
                                          .rotation = random.range(0, 90),
                                          .velocity = velocity});
    for (int tick = 0; tick < 90; ++tick) {
      world.step();
      ASSERT_THAT(world.bodies_at(pebble.position()), ElementsAre(pebble)) << tick;
    }
  });
}

TEST(Tunnelling, WhatIsStruckIsNotDrivenThroughAThinWall) {
  for_seeds(100, [](Random& random) {
    World world;
    world.chain({.points = {{0, -3000}, {0, 3000}}});
    const float size = random.range(2, 20);
    const BodyDef light{.bounce = random.chance(0.5F) ? random.range(0, 1) : 0};
    const Vec2 at{-size - random.range(0, 40), 0};
    const Body struck = random.chance(0.5F) ? world.circle({at, size, light})
                                            : world.rect({at, Vec2{2, 2} * size, 0, light});
    run(world, 40);
    const Body hammer = world.rect({.at = {-300, 0},
                                    .size = {60, 120},
                                    .body = {.density = random.range(0.1F, 5)},
                                    .velocity = {random.range(500, 6000), 0}});
    for (int tick = 0; tick < 50 && std::abs(struck.position().y) < 2000; ++tick) {
      world.step();
      ASSERT_LT(struck.position().x, 0) << tick;
      ASSERT_LT(hammer.position().x, 0) << tick;
    }
  });
}

TEST(Tunnelling, ASpinningPlankHitsWhatLiesInItsCircle) {
  for_seeds(40, [](Random& random) {
    World world;
    const BodyDef how = random.chance(0.5F) ? kinematic : dynamic;
    world.rect({.size = {300, 3}, .body = how, .spin = random.range(1000, 20000)});
    const Body ball =
        world.circle({.at = direction(random.range(30, 150)) * random.range(40, 140), .radius = 2});
    run(world, 10);
    EXPECT_GT(length(ball.velocity()), 300);
  });
}

TEST(Tunnelling, NothingLeavesATumbler) {
  for_seeds(2, [](Random& random) {
    World world{earth};
    std::vector<Part> walls;
    for (const float turn : {0.0F, 90.0F, 180.0F, 270.0F})
      walls.push_back({Box{direction(turn) * 200, {4, 404}, turn}});
    const Body drum = world.compound({.parts = walls, .body = {.density = 20}});
    world.revolute({.body = drum, .motor = Motor{random.range(30, 150), 1e9F}});
    std::vector<Body> load;
    for (int i = 0; i < 400; ++i) {
      const Vec2 at = Vec2{i % 20 - 9.5, std::floor(i / 20.0) - 9.5} * 18;
      load.push_back(i % 2 == 0 ? world.circle({at, random.range(3, 8)})
                                : world.rect({at, {random.range(4, 16), 8}}));
    }
    run(world, 400);
    for (const Body& body : load)
      ASSERT_TRUE(
          Rect({-198, -198}, {198, 198}).contains(rotated(body.position(), -drum.rotation())));
  });
}

TEST(Tunnelling, NothingIsKnockedOutOfAThinBoxThatHoldsAHeap) {
  for_seeds(3, {23, 79}, [](Random& random) {
    World world{earth};
    world.chain({.points = {{-200, 0}, {200, 0}, {200, 900}, {-200, 900}}, .closed = true});
    std::vector<Body> heap;
    for (int i = 0; i < 700; ++i) {
      const Vec2 at = Vec2{i % 35 - 17, std::floor(i / 35.0) + 0.6} * 11;
      heap.push_back(i % 2 == 0 ? world.circle({at, random.range(3, 5)})
                                : world.rect({at, {random.range(5, 10), 8}}));
    }
    run(world, 30);
    heap.push_back(world.circle({{random.range(-150, 150), 800},
                                 30,
                                 {.density = random.range(1, 20)},
                                 "",
                                 {0, random.range(-6000, -1000)}}));
    run(world, 60);
    const auto is_out = [](const Body& body) {
      return !Rect{{-200, 0}, {200, 900}}.contains(body.position());
    };
    EXPECT_EQ(std::count_if(heap.begin(), heap.end(), is_out), 0);
  });
}

/// A level floor from x = -100 to 3,100, with its top at 0, in pieces of this width.
void lay_floor(World& world, int kind, float tile) {
  std::vector<Part> parts;
  for (int column = 0; static_cast<float>(column) * tile < 3200; ++column) {
    const float x = static_cast<float>(column) * tile - 100;
    const Vec2 middle{x + tile / 2, -tile / 2};
    if (kind == 0) world.rect({middle, {tile, tile}, 0, static_body});
    if (kind == 1) world.chain({.points = {{x, 0}, {x + tile, 0}}});
    if (kind == 2) parts.push_back({Box{middle, {tile, tile}}});
    if (kind == 3) world.rect({middle, {tile * 1.5F, tile}, 0, kinematic});
    if (kind == 4) parts.push_back({Polygon{{{x, 0}, {x + tile / 2, -tile}, {x + tile, 0}}}});
    if (kind == 5) world.rect({middle, {tile, tile}, 0, {.density = 200}});
  }
  if (!parts.empty())
    world.compound({.parts = parts, .body = kind == 2 ? BodyDef{.density = 20} : static_body});
  world.rect({.at = {1500, -tile - 50}, .size = {4000, 100}, .body = static_body});
}

TEST(Seams, CatchNothingThatSlidesOrRollsOrLandsOnThem) {
  for_seeds(120, [](Random& random) {
    World world{{.gravity = {0, random.range(-2500, -300)}}};
    const int kind = random.integer(0, 5);
    lay_floor(world, kind, static_cast<float>(random.integer(16, 64)));
    const float speed = random.range(20, 1400);
    const Vec2 size{random.range(8, 60), random.range(8, 60)};
    const Vec2 at{0, size.y / 2 + random.range(0, 40)};
    const BodyDef slick{.friction = 0, .fixed_rotation = random.chance(0.7F)};
    const int shape = random.integer(0, 2);
    const Part part = shape == 0   ? Part{Box{{}, size}}
                      : shape == 1 ? Part{Capsule{{}, size}}
                                   : Part{Circle{{}, size.y / 2}};
    const Body walker =
        world.compound({.at = at, .parts = {part}, .body = slick, .velocity = {speed, 0}});
    run(world, 120);
    EXPECT_NEAR(walker.velocity().x, speed, speed / (kind == 5 ? 40 : 100))
        << "floor " << kind << ", shape " << shape;
    if (shape != 1) {
      EXPECT_NEAR(walker.position().y, size.y / 2, 0.3);
    }
  });
}

TEST(Seams, DoNotHideTheFloorOfASlotThatACrateJustFits) {
  World world{earth};
  add_ground(world);
  for (const float x : {-32.0F, 32.0F}) world.rect({{x, 50}, {32, 100}, 0, static_body});
  const Body crate = world.rect({.at = {0, 200}, .size = {32, 32}});
  run(world, 90);
  EXPECT_TRUE(near(crate.position(), {0, 16}, 0.1F));
}

TEST(Seams, LetNoSunkenBoxFallThroughTheFloor) {
  for_seeds(30, [](Random& random) {
    World world{earth};
    const bool is_chain = random.chance(0.3F);
    if (is_chain) world.chain({.points = {{-96, 0}, {-32, 0}, {0, 0}, {32, 0}, {96, 0}}});
    for (int i = 0; i < 24 && !is_chain; ++i)
      world.rect({Vec2{i % 6 - 2.5, -std::floor(i / 6.0) - 0.5} * 32, {32, 32}, 0, static_body});
    const Vec2 size{random.range(10, 50), random.range(20, 50)};
    const Body box = world.rect({{random.range(-4, 4), random.range(is_chain ? 1 : -5, 8)},
                                 size,
                                 0,
                                 {.fixed_rotation = true}});
    run(world, 120);
    EXPECT_NEAR(box.position().y, size.y / 2, 0.3) << size << is_chain;
  });
}

TEST(Seams, PushNothingOutThroughTheCornerOfARoom) {
  for_seeds(20, [](Random& random) {
    World world{earth};
    for (int i = 0; i < 4; ++i) world.rect({{32 * i - 16, -16}, {32, 32}, 0, static_body});
    for (int i = 0; i < 4; ++i) world.rect({{-16, 32 * i + 16}, {32, 32}, 0, static_body});
    const Vec2 sunk{random.range(0.1F, 9), random.range(0.1F, 9)};
    const Body box = world.rect({Vec2{12, 12} - sunk, {24, 24}, 0, {.fixed_rotation = true}});
    run(world, 90);
    EXPECT_TRUE(near(box.position(), {12, 12}, 0.5F)) << sunk;
  });
}

TEST(Seams, TurnNoBounceAndOpenWhenATileGoes) {
  for_seeds(60, [](Random& random) {
    World world;
    lay_floor(world, random.integer(0, 1), 32);
    const Vec2 velocity = direction(random.range(-170, -10)) * random.range(100, 4000);
    const Vec2 at_seam{1500 + random.range(-1, 1), 8};
    const Body ball =
        world.circle({at_seam - velocity * 0.21F, 8, {.friction = 0, .bounce = 1}, "", velocity});
    run(world, 20);
    EXPECT_TRUE(near(ball.velocity(), {velocity.x, -velocity.y}, length(velocity) / 500));
  });

  World world{earth};
  lay_floor(world, 0, 32);
  world.bodies_at({300, -16}).at(0).remove();
  const Body pebble =
      world.circle({.at = {250, 4}, .radius = 4, .body = {.friction = 0}, .velocity = {60, 0}});
  run(world, 180);
  EXPECT_TRUE(near(pebble.position(), {312, -28}, 0.2F));
}

}  // namespace
}  // namespace tumble::physics
