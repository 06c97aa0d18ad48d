#include <tumble/core/random.hpp>

#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

TEST(Query, FindsShapesAndNotTheirBounds) {
  World world;
  const Body disc = world.circle({.radius = 50});
  const Body diamond = world.rect(
      {.at = {60, 0}, .size = {40, 40}, .rotation = 45, .body = {.filter = {.category = 2}}});
  const Body zone = world.circle({.radius = 500, .body = sensor});
  EXPECT_THAT(world.bodies_at({45, 0}), ElementsAre(disc, diamond));
  EXPECT_THAT(world.bodies_at({45, 0}, {.mask = 2}), ElementsAre(diamond));
  EXPECT_THAT(world.bodies_at({-45, 45}), IsEmpty());
  EXPECT_THAT(world.bodies_at({-45, 45}, {.sensors = true}), ElementsAre(zone));
  EXPECT_THAT(world.bodies_in({{-60, 40}, {-40, 60}}), IsEmpty());
  EXPECT_THAT(world.bodies_in({{200, 5}, {85, -5}}), ElementsAre(diamond));
  EXPECT_THAT(world.bodies_in({{0, 0}, {0, 0}}), ElementsAre(disc));
}

TEST(Ray, StopsAtTheNearestSurface) {
  World world;
  const Body wall = world.chain({.points = {{300, -100}, {300, 100}}});
  const Body disc = world.circle({.at = {100, 0}, .radius = 50});
  const Hit hit = world.ray({0, 30}, {400, 30}).value();
  EXPECT_EQ(hit.body, disc);
  EXPECT_TRUE(near(hit.point, {60, 30}));
  EXPECT_TRUE(near(hit.normal, {-0.8F, 0.6F}));
  EXPECT_FLOAT_EQ(hit.fraction, 0.15F);
  EXPECT_EQ(world.ray({100, 0}, {400, 0}).value().body, wall);
  EXPECT_TRUE(near(world.ray({400, 0}, {0, 0}).value().normal, {1, 0}));
  EXPECT_FALSE(world.ray({0, 0}, {49, 0}));
  EXPECT_FALSE(world.ray({50, 0}, {50, 0}));
}

TEST(Sweep, RollsRoundACornerAndIgnoresWhatItIsLeaving) {
  World world;
  world.rect({.at = {50, -50}, .size = {100, 100}, .body = static_body});
  const Hit hit = world.sweep({-6, 100}, {-6, -100}, 10).value();
  EXPECT_TRUE(near(hit.point, {0, 0}));
  EXPECT_TRUE(near(hit.normal, {-0.6F, 0.8F}));
  EXPECT_FALSE(world.sweep({50, 9}, {60, 40}, 10));
  EXPECT_EQ(world.sweep({50, 9}, {50, 0}, 10).value().fraction, 0);
}

TEST(Sweep, FeelsNoSeamInARowOfBoxes) {
  World world;
  for (int x = -1000; x < 1000; x += 50)
    world.rect({.at = {x + 25, -17}, .size = {50, 34}, .body = static_body});
  Random random{2};
  for (int shot = 0; shot < 20000; ++shot) {
    const Vec2 heading = direction(random.range(-170, -10));
    const Vec2 at_seam{
        50.0F * static_cast<float>(random.integer(-3, 3)) + random.range(-0.05F, 0.05F), 12};
    const Hit hit = world.sweep(at_seam - heading * 90, at_seam + heading * 500, 12).value();
    ASSERT_TRUE(near(hit.normal, {0, 1}, 1e-4F));
  }
}

}  // namespace
}  // namespace tumble::physics
