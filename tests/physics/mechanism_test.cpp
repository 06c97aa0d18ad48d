#include <tumble/core/math.hpp>

#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

constexpr Filter aloof{.group = -1};

Vec2 point_of(const Body& body, Vec2 local) {
  return body.position() + rotated(local, body.rotation());
}

TEST(Mechanism, AChainHoldsAnyLoadWithoutStretching) {
  for_seeds(8, [](Random& random) {
    World world{{.gravity = {0, random.range(-2000, -400)}}};
    const int count = random.integer(5, 40);
    const float link = random.range(12, 48);
    const auto ratio = static_cast<float>(math::pow(10, random.range(0, 3.3F)));
    std::vector<Body> links;
    for (int i = 0; i < count; ++i) {
      const Body before = i == 0 ? Body{} : links.back();
      links.push_back(world.rect({{(i + 0.5) * link, 0},
                                  {link, link / 4},
                                  0,
                                  {.density = i == count - 1 ? ratio : 1, .filter = aloof}}));
      world.revolute({links.back(), before, Vec2{static_cast<float>(i) * link, 0}});
    }
    for (int tick = 0; tick < 400; ++tick) {
      world.step();
      float gaps = length(point_of(links[0], {-link / 2, 0}));
      for (std::size_t i = 1; i < links.size(); ++i)
        gaps += distance(point_of(links[i - 1], {link / 2, 0}), point_of(links[i], {-link / 2, 0}));
      ASSERT_LT(gaps / (link * static_cast<float>(count)), 0.01)
          << count << " of " << link << " at " << ratio << ", tick " << tick;
    }
  });
}

TEST(Mechanism, ATrussOfRodsDoesNotSag) {
  for_seeds(6, [](Random& random) {
    World world{{.gravity = {0, random.range(-2000, -400)}}};
    const int bays = random.integer(4, 24);
    const float bay = random.range(30, 100);
    const float ratio = random.range(1, 600);
    const auto pin = [&](Vec2 at, BodyType type, float density) {
      return world.circle({at * bay, 6, {.type = type, .density = density, .filter = aloof}});
    };
    std::vector<Body> low;
    for (int i = 0; i <= bays; ++i)
      low.push_back(pin({i, 0}, i % bays == 0 ? BodyType::static_body : BodyType::dynamic,
                        i == bays / 2 ? ratio : 1));
    Body last;
    for (std::size_t i = 1; i < low.size(); ++i) {
      const Body high = pin({static_cast<float>(i) - 0.5F, 0.8}, BodyType::dynamic, 1);
      for (const auto& [a, b] :
           {std::pair{low[i - 1], low[i]}, {low[i - 1], high}, {low[i], high}, {last, high}}) {
        if (a != Body{}) world.distance({a, b});
      }
      last = high;
    }
    for (int tick = 0; tick < 300; ++tick) {
      world.step();
      ASSERT_GT(low[low.size() / 2].position().y, -2)
          << bays << " bays at " << ratio << ", tick " << tick;
    }
  });
}

TEST(Mechanism, AHingedPendulumKeepsItsSwingForAMinute) {
  for_seeds(8, [](Random& random) {
    const float gravity = random.range(400, 2000);
    World world{{.gravity = {0, -gravity}}};
    const float arm = random.range(60, 400);
    const float radius = random.range(4, 30);
    const Body bob =
        world.circle({direction(random.range(-60, 40)) * arm, radius, {.spin_damping = 0}});
    world.revolute({.body = bob, .at = Vec2{}});
    const auto height = [&] {
      const double spin = bob.spin() * math::pi / 180;
      return arm + bob.position().y +
             (dot(bob.velocity(), bob.velocity()) + radius * radius / 2 * spin * spin) /
                 (2 * gravity);
    };
    const double start = height();
    for (int tick = 0; tick < 3600; ++tick) {
      world.step();
      ASSERT_LT(height(), start * 1.002) << tick;
      ASSERT_GT(height(), start * 0.98) << tick;
    }
  });
}

TEST(Mechanism, ABladeOnAHingeWhirlsOnAtUpToEightTurnsASecond) {
  for_seeds(6, [](Random& random) {
    World world;
    const float spin = random.range(400, 2900);
    const float half = random.range(20, 100);
    const Vec2 velocity{0, spin * math::pi / 180 * half};
    const Body blade =
        world.rect({{half, 0}, {2 * half, 10}, 0, {.spin_damping = 0}, "", velocity, spin});
    world.revolute({.body = blade, .at = Vec2{}});
    run(world, 600);
    EXPECT_NEAR(blade.spin(), spin * 0.99F, spin * 0.0101F);
  });
}

TEST(Mechanism, AChainOfHingesOrRodsNeverGainsEnergy) {
  for_seeds(12, [](Random& random) {
    World world{earth};
    const int count = random.integer(2, 24);
    const bool hinged = random.chance(0.6F);
    const float load = random.chance(0.5F) ? 1 : random.range(1, 200);
    std::vector<Body> links;
    for (int i = 0; i < count; ++i) {
      const Body before = i == 0 ? Body{} : links.back();
      links.push_back(
          world.rect({{24 * i + 12, 0},
                      {24, 6},
                      0,
                      {.density = i == count - 1 ? load : 1, .spin_damping = 0, .filter = aloof}}));
      hinged
          ? world.revolute({links.back(), before, Vec2{24 * i, 0}})
          : world.distance(
                {.body = links.back(), .to = before, .to_at = i == 0 ? Vec2{} : before.position()});
    }
    double fall = 0;
    for (const Body& link : links) fall += link.mass() * 980 * link.position().x;
    for (int tick = 0; tick < 1200; ++tick) {
      world.step();
      double energy = 0;
      for (const Body& link : links) {
        const double spin = link.spin() * math::pi / 180;
        energy += link.mass() * (980 * link.position().y +
                                 (dot(link.velocity(), link.velocity()) + 51 * spin * spin) / 2);
      }
      ASSERT_LT(energy, fall / 200)
          << count << (hinged ? " hinges" : " rods") << " at " << load << ", tick " << tick;
    }
  });
}

TEST(Mechanism, AnUndampedSpringSwingsOnAtItsFrequency) {
  for (const float hertz : {0.5F, 4.0F, 12.0F}) {
    World world;
    const Body bob = world.circle({.at = {100, 0}, .radius = 10});
    const Joint spring =
        world.distance({.body = bob, .to_at = Vec2{}, .length = 80, .spring = Spring{hertz, 0}});
    int swings = 0;
    for (int tick = 0; tick < 1200; ++tick) {
      const float before = spring.position();
      world.step();
      swings += before > 80 && spring.position() <= 80 ? 1 : 0;
    }
    EXPECT_NEAR(swings, hertz * 20, 1);
    EXPECT_NEAR(length({spring.position() - 80, bob.velocity().x / (2 * math::pi * hertz)}), 20,
                1.5)
        << hertz;
  }
}

TEST(Mechanism, ATautBridgeOfPlanksCarriesAHeavyCrateAndSleeps) {
  for_seeds(3, [](Random& random) {
    World world{earth};
    const int count = random.integer(8, 30);
    Body last;
    for (int i = 0; i < count; ++i) {
      const Body plank = world.rect({.at = {30 * i + 15, 0}, .size = {30, 8}});
      world.revolute({plank, last, Vec2{30 * i, 0}});
      last = plank;
    }
    world.revolute({.body = last, .at = Vec2{30 * count, 0}});
    const Body crate = world.rect({.at = {15 * count + 7, 150},
                                   .size = {60, 60},
                                   .body = {.density = random.range(0.5F, 10)}});
    EXPECT_LT(seconds_to_sleep(world, crate, 20), 20);
    EXPECT_GT(crate.position().y, 34 - 1.5 * count);
  });
}

TEST(Mechanism, AHeavyCarCrossesTilesAndClimbsAHillAtItsRimSpeed) {
  for_seeds(4, [](Random& random) {
    World world{earth};
    constexpr BodyDef road{.type = BodyType::static_body, .friction = 1};
    for (int x = -200; x < 600; x += 40) world.rect({{x + 20, -20}, {40, 40}, 0, road});
    world.chain({.points = {{600, 0}, {4600, 800}}, .body = road});
    const Body car =
        world.rect({.at = {0, 45}, .size = {120, 20}, .body = {.density = random.range(1, 20)}});
    for (const float x : {-50.0F, 50.0F}) {
      world.wheel({.body = world.circle({{x, 20}, 20, {.friction = 1}}),
                   .to = car,
                   .spring = {8, 0.7F},
                   .limits = Limits{-10, 10},
                   .motor = Motor{-720, 3e5F * car.mass() / 20}});
    }
    run(world, 420);
    EXPECT_NEAR(length(car.velocity()), 4 * math::pi * 20, 3);
    EXPECT_NEAR(car.rotation(), angle_of({5, 1}), 4);
  });
}

TEST(Mechanism, RagdollsFallInAHeapKeepTheirLimbsAndLimitsAndSleep) {
  for_seeds(2, [](Random& random) {
    World world = on_ground(random);
    struct Limb {
      Body body;
      Body parent;
      Vec2 own;
      Vec2 parents;
      Joint joint;
    };
    std::vector<Limb> limbs;
    for (std::int16_t doll = 1; doll <= 5; ++doll) {
      const BodyDef flesh{.friction = 0.6F, .filter = {.group = static_cast<std::int16_t>(-doll)}};
      const Vec2 middle{random.range(-40, 40), 220 * doll};
      const Body trunk = world.compound({.at = middle,
                                         .parts = {{Capsule{{}, {30, 70}}}},
                                         .body = flesh,
                                         .spin = random.range(-400, 400)});
      const auto add = [&](const Body& parent, Vec2 hinge, Vec2 way) {
        const Body limb = world.compound(
            {middle + hinge + way * 18, {{Capsule{{}, {44, 10}, angle_of(way)}}}, 0, flesh});
        limbs.push_back(
            {limb, parent, way * -18, middle + hinge - parent.position(),
             world.revolute({limb, parent, middle + hinge, Limits{-50, 50}, Motor{0, 3000}})});
        return limb;
      };
      add(trunk, {0, 35}, {0, 1});
      for (const auto& [hinge, way] : {std::pair<Vec2, Vec2>{{15, 25}, {1, 0}},
                                       {{-15, 25}, {-1, 0}},
                                       {{8, -30}, {0, -1}},
                                       {{-8, -30}, {0, -1}}})
        add(add(trunk, hinge, way), hinge + way * 36, way);
    }
    for (int tick = 0; tick < 900; ++tick) {
      world.step();
      for (const Limb& limb : limbs) {
        ASSERT_TRUE(near(point_of(limb.body, limb.own), point_of(limb.parent, limb.parents), 1))
            << tick;
        ASSERT_LT(std::abs(limb.joint.position()), 53) << tick;
      }
    }
    EXPECT_TRUE(limbs.back().body.asleep());
  });
}

TEST(Mechanism, ATrainOfToothedWheelsTurnsByTheRatioOfItsTeeth) {
  World world;
  constexpr float pitch = 5;  // Of radius, for each tooth.
  std::vector<Body> wheels;
  float x = 0;
  const std::array counts{12, 24, 8, 16};
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const float radius = pitch * static_cast<float>(counts[i]);
    x += i == 0 ? 0 : radius;
    std::vector<Part> parts{{Circle{{}, radius - 9}}};
    for (int tooth = 0; tooth < counts[i]; ++tooth) {
      const float turn = 360 * (static_cast<float>(tooth) + (i % 2 == 0 ? 0 : 0.5F)) /
                         static_cast<float>(counts[i]);
      std::vector<Vec2> points{
          {radius - 11, -7}, {radius + 7, -2.5F}, {radius + 7, 2.5F}, {radius - 11, 7}};
      for (Vec2& point : points) point = rotated(point, turn);
      parts.push_back({Polygon{points}});
    }
    wheels.push_back(world.compound({.at = {x, 0}, .parts = parts, .body = {.friction = 0.1F}}));
    world.revolute({.body = wheels.back(), .motor = i == 0 ? Motor{180} : Motor{0, 2e4F}});
    x += radius;
  }
  run(world, 600);
  EXPECT_NEAR(wheels[0].rotation(), 1800, 5);
  EXPECT_NEAR(wheels[3].rotation(), -1800 * 12 / 16.0,
              20);  // Less than one tooth, with the play of three meshes.
}

TEST(Mechanism, RopesHoldALightBodyBetweenTwoHeavyOnes) {
  World world{earth};
  Anchor from;
  Body last;
  for (const float density : {1000.0F, 1.0F, 1000.0F}) {
    last = world.circle(
        {(from.body ? last.position() : Vec2{}) + Vec2{100, 0}, 8, {.density = density}});
    world.rope({.from = from, .to = last});
    from = last;
  }
  for (int tick = 0; tick < 600; ++tick) {
    world.step();
    ASSERT_LT(length(last.position()), 301.5F) << tick;
  }
}

}  // namespace
}  // namespace tumble::physics
