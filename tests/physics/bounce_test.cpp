#include <tumble/core/math.hpp>

#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

constexpr BodyDef perfect{.friction = 0, .bounce = 1, .spin_damping = 0};

TEST(Flight, IsTheExactParabolaAtAnySpeedWhateverIsNear) {
  for_seeds(20, [](Random& random) {
    const Vec2 gravity{0, random.range(-3000, -100)};
    World world{{.gravity = gravity}};
    const Vec2 velocity{random.chance(0.5F) ? random.range(50, 900) : random.range(4000, 40000),
                        random.range(0, 1500)};
    const Body ball = world.circle({.radius = 8, .velocity = velocity});
    // Pegs and crates that it misses by a tenth of a pixel.
    for (int i = 1; i < 8; ++i) {
      const float time = static_cast<float>(i) / 4 + random.range(0, 0.02F);
      const Vec2 at = velocity * time + gravity * (time * time / 2);
      const Vec2 outside = perpendicular(normalized(velocity + gravity * time));
      i % 2 == 0 ? world.circle({at + outside * 18.1F, 10, static_body})
                 : world.rect({at + outside * (8.1F + 10 * std::sqrt(2.0F)),
                               {20, 20},
                               angle_of(outside) + 45,
                               static_body});
    }
    run(world, 120);
    EXPECT_TRUE(near(ball.position(), velocity * 2 + gravity * 2, 0.05F)) << velocity;
    EXPECT_TRUE(near(ball.velocity(), velocity + gravity * 2, 0.05F)) << velocity;
  });
}

TEST(Bounce, ComesToRestWhenItDoesOnPaper) {
  for_seeds(12, [](Random& random) {
    World world = on_ground(random);
    const float bounce = random.range(0.3F, 0.96F);
    const float height = random.range(50, 600);
    const Body ball = world.circle({{0, height + 16}, 16, {.bounce = bounce}});
    const float on_paper = std::sqrt(2 * height / -world.gravity().y) * (1 + bounce) / (1 - bounce);
    EXPECT_NEAR(seconds_to_sleep(world, ball, 120), on_paper + 0.4, 0.3 + on_paper / 40) << bounce;
  });
}

TEST(Bounce, OfAPerfectBallOrCrateKeepsItsEnergyForAMinute) {
  for_seeds(8, [](Random& random) {
    World world = on_ground(random);
    const float height = random.range(20, 900);
    const Body body = random.chance(0.5F)
                          ? world.circle({{0, height + 16}, 16, perfect})
                          : world.rect({{0, height + 16},
                                        {32, 32},
                                        0,
                                        {.friction = 0, .bounce = 1, .fixed_rotation = true}});
    for (int tick = 0; tick < 3600; ++tick) {
      world.step();
      const float reach =
          body.position().y - 16 + body.velocity().y * body.velocity().y / (2 * -world.gravity().y);
      ASSERT_NEAR(reach, height, height / 500) << tick;
    }
  });
}

TEST(Bounce, LeavesAWallAsAMirrorWouldAtAnySpeedAndLosesNoTime) {
  for_seeds(40, [](Random& random) {
    World world;
    world.rect({.at = {0, -50}, .size = {200000, 100}, .body = static_body});
    const Vec2 velocity{random.range(0, 3000), -math::pow(10, random.range(-0.5F, 4.5F))};
    const float gap = -velocity.y * random.range(0.1F, 0.9F);
    const Body ball = world.circle({{0, 16 + gap}, 16, perfect, "", velocity});
    run(world, 60);
    EXPECT_TRUE(near(ball.velocity(), {velocity.x, -velocity.y}, length(velocity) / 10000))
        << velocity;
    EXPECT_NEAR(ball.position().y, 16 - velocity.y - gap, 0.05) << velocity;
  });
}

TEST(Bounce, HappensWhenABallArrivesExactlyAsASubstepEnds) {
  for (const float speed : {60.0F, 120.0F, 240.0F, 270.0F, 480.0F, 960.0F}) {
    for (int gap = 1; gap <= 30; ++gap) {
      World world;
      world.rect({{60 + gap, 0}, {100, 400}, 0, static_body});
      const Body ball = world.circle({{}, 10, perfect, "", {speed, 0}});
      run(world, 40);
      ASSERT_NEAR(ball.velocity().x, -speed, 0.01) << gap;
    }
  }
}

TEST(Bounce, PassesAlongARowOfBalls) {
  for_seeds(20, [](Random& random) {
    World world;
    const float radius = random.range(4, 40);
    const float speed = random.range(30, 5000);
    const Vec2 way = direction(random.range(0, 360));
    std::vector<Body> balls;
    for (int i = 0, count = random.integer(2, 12); i < count; ++i)
      balls.push_back(world.circle({way * (static_cast<float>(2 * i) * radius), radius, perfect}));
    run(world, random.chance(0.5F) ? 60 : 0);
    const Body striker =
        world.circle({way * (-2 * radius - speed / 7), radius, perfect, "", way * speed});
    run(world, 30);
    EXPECT_NEAR(dot(balls.back().velocity(), way), speed, speed / 100);
    EXPECT_LT(length(striker.velocity()), speed / 100);
  });
}

TEST(Bounce, PassesAlongBallsThatHangFromRods) {
  World world{earth};
  std::vector<Body> balls;
  for (int i = 0; i < 5; ++i) {
    const Vec2 hook{32 * i, 0};
    balls.push_back(world.circle({hook + direction(i == 0 ? -140 : -90) * 200, 16, perfect}));
    world.distance({.body = balls.back(), .to_at = hook});
  }
  float highest = -200;
  for (int tick = 0; tick < 100; ++tick) {
    world.step();
    highest = std::max(highest, balls[4].position().y);
  }
  EXPECT_NEAR(highest, direction(-140).y * 200, 1);
  EXPECT_TRUE(near(balls[2].position(), {64, -200}, 1));
}

TEST(Bounce, SendsAStruckBallAlongTheLineOfCentres) {
  for_seeds(30, [](Random& random) {
    World world;
    const float offset = random.range(-30, 30);
    const Body struck = world.circle({{}, 16, perfect});
    const Body cue = world.circle(
        {{random.range(-300, -100), offset}, 16, perfect, "", {random.range(400, 9000), 0}});
    run(world, 60);
    EXPECT_NEAR(angle_of(struck.velocity()),
                angle_of({std::sqrt(32 * 32 - offset * offset), -offset}), 0.05);
    EXPECT_NEAR(dot(cue.velocity(), normalized(struck.velocity())), 0,
                length(struck.velocity()) / 1000);
  });
}

TEST(Bounce, OffACrateOnTheFloorIsAsOffTheFloor) {
  World world{earth};
  add_ground(world);
  world.rect({.at = {0, 20}, .size = {40, 40}});
  const Body ball = world.circle({{0, 360}, 20, {.bounce = 0.8F}});
  run(world, 60);
  const float reach = ball.position().y - 60 + ball.velocity().y * ball.velocity().y / (2 * 980);
  EXPECT_NEAR(reach, 300 * 0.8 * 0.8, 3);
}

/// Bodies with their inertia per kilogram, for sums over all of them.
struct Crowd {
  void add(World& world, Random& random, Vec2 at, BodyDef how, float speed) {
    const Vec2 size{random.range(10, 50), random.range(10, 50)};
    how.density = random.range(0.3F, 6);
    how.spin_damping = 0;
    const Vec2 velocity = direction(random.range(0, 360)) * speed - normalized(at) * speed;
    const bool round = random.chance(0.5F);
    bodies.push_back(
        round ? world.circle({at, size.x / 2, how, "", velocity, random.range(-300, 300)})
              : world.rect(
                    {at, size, random.range(0, 90), how, "", velocity, random.range(-300, 300)}));
    inertias.push_back(round ? size.x * size.x / 8 : dot(size, size) / 12);
  }
  template <class Part>
  double sum(Part part) const {
    double total = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i)
      total += bodies[i].mass() * part(bodies[i].position(), bodies[i].velocity(),
                                       bodies[i].spin() * math::pi / 180, inertias[i]);
    return total;
  }
  double energy(float gravity) const {
    return sum([gravity](Vec2 at, Vec2 v, double spin, float inertia) {
      return (dot(v, v) + inertia * spin * spin) / 2 - gravity * at.y;
    });
  }

  std::vector<Body> bodies;
  std::vector<float> inertias;
};

TEST(Collisions, KeepMomentumAndAngularMomentum) {
  for_seeds(10, [](Random& random) {
    World world;
    Crowd crowd;
    const float speed = random.range(100, 1500);
    const BodyDef how{.bounce = random.chance(0.5F) ? random.range(0, 1) : 0};
    for (int i = 0; i < 25; ++i)
      crowd.add(world, random, Vec2{i % 5 - 2, i / 5 - 2} * 75, how, speed);
    const auto momenta = [&crowd] {
      return std::array{crowd.sum([](Vec2, Vec2 v, double, float) { return v.x; }),
                        crowd.sum([](Vec2, Vec2 v, double, float) { return v.y; }),
                        crowd.sum([](Vec2 at, Vec2 v, double spin, float inertia) {
                          return cross(at, v) + inertia * spin;
                        })};
    };
    const auto before = momenta();
    const double energy = crowd.energy(0);
    run(world, 90);
    const double scale = crowd.sum([speed](Vec2, Vec2, double, float) { return speed; });
    EXPECT_NEAR(momenta()[0], before[0], scale * 1e-5);
    EXPECT_NEAR(momenta()[1], before[1], scale * 1e-5);
    EXPECT_NEAR(momenta()[2], before[2], scale);  // As if all of it had acted a pixel off.
    EXPECT_LT(crowd.energy(0), energy * 0.999);
  });
}

TEST(Collisions, NeverAddEnergyAndLetNothingOutOfAThinBox) {
  for_seeds(12, [](Random& random) {
    const float gravity = random.chance(0.3F) ? 0 : random.range(-2000, -300);
    World world{{.gravity = {0, gravity}}};
    world.chain({.points = {{-200, -200}, {200, -200}, {200, 200}, {-200, 200}}, .closed = true});
    Crowd crowd;
    const BodyDef how{.friction = random.range(0, 1),
                      .bounce = std::clamp(random.range(-0.5F, 1.4F), 0.0F, 1.0F)};
    const float speed = random.range(0, 2500);
    for (int i = 0; i < 16; ++i)
      crowd.add(world, random, Vec2{i % 4 - 1.5, std::floor(i / 4.0) - 1.5} * 80, how, speed);
    const double floor = crowd.sum([gravity](Vec2, Vec2, double, float) { return gravity * 200; });
    const double start = crowd.energy(gravity) - floor;
    double least = start;
    for (int tick = 0; tick < 300; ++tick) {
      world.step();
      const double energy = crowd.energy(gravity) - floor;
      ASSERT_LT(energy, least + start / 200) << "tick " << tick << ", bounce " << how.bounce;
      least = std::min(least, energy);
    }
    for (const Body& body : crowd.bodies)
      EXPECT_TRUE(Rect({-200, -200}, {200, 200}).contains(body.position()));
  });
}

}  // namespace
}  // namespace tumble::physics
