#include "physics/world_state.hpp"
#include "support/playpen.hpp"
#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

TEST(SameBits, ComeFromEveryWidthOfSimdAndAnyNumberOfThreads) {
  const auto hash_with = [](int lanes, int threads) {
    World world{{.gravity = {0, -980}, .threads = threads}};
    WorldState::of(world).stepper.limit_lanes(lanes);
    add_playpen(world, {}, 2200);
    add_playpen(world, {5000, 0}, 30);
    run(world, 50);
    EXPECT_GT(WorldState::of(world).core.awake_contacts.size(), 4000U);  // Enough to be shared out.
    return world.hash();
  };
  const std::uint64_t scalar = hash_with(1, 1);
  EXPECT_EQ(hash_with(4, 2), scalar);
  EXPECT_EQ(hash_with(8, 3), scalar);
}

TEST(SameBits, ComeFromAnIslandWhateverElseIsInTheWorldAndWhoeverListens) {
  for_seeds(1, [](Random& random) {
    const std::uint64_t seed = random.bits();
    World alone{earth};
    World crowded{earth};
    add_playpen(crowded, {-3000, 0}, 40, seed + 1);
    const auto own = add_playpen(alone, {}, 40, seed);
    const auto twins = add_playpen(crowded, {}, 40, seed);
    add_playpen(crowded, {3000, 0}, 90, seed + 2);
    int touches = 0;
    crowded.on_touch([&](const Body&, const Body&, const Contact&) { ++touches; });
    for (int tick = 0; tick < 200; ++tick) {
      alone.step();
      crowded.step();
      for (std::size_t i = 0; i < own.size(); ++i)
        ASSERT_EQ(own[i].position(), twins[i].position()) << tick;
    }
    EXPECT_GT(touches, 100);
  });
}

TEST(Copy, StepsOnBitForBitAndApartFromItsOriginal) {
  World world{earth};
  const auto bodies = add_playpen(world, {}, 60);
  int heard = 0;
  world.on_touch([&](const Body&, const Body&, const Contact&) { ++heard; });
  for (std::size_t round = 0; round < 8; ++round) {
    // What the game has done since the last step is part of the copy.
    bodies[3 * round + 1].remove();
    bodies[3 * round + 2].teleport({0, 500});
    bodies[3 * round + 3].apply_force({3000, 0});
    const std::uint64_t before = world.hash();
    const int heard_before = heard;
    World copy = world.copy();
    run(copy, 25);
    EXPECT_EQ(world.hash(), before);
    EXPECT_EQ(heard, heard_before);
    run(world, 25);
    ASSERT_EQ(copy.hash(), world.hash()) << round;
    ASSERT_NE(world.hash(), before);
  }
}

TEST(Copy, GivesTheCounterpartOfAHandleFromItsOriginalAlone) {
  World world{earth};
  const Body gone = world.circle({.radius = 10, .body = dynamic});
  const Body ball = world.circle({.at = {50, 0}, .radius = 10, .body = dynamic});
  const Joint hinge = world.revolute({.body = ball, .at = Vec2{0, 0}});
  gone.remove();
  const World copy = world.copy();
  EXPECT_FALSE(copy.counterpart(gone).alive());
  copy.counterpart(hinge).remove();
  copy.counterpart(ball).teleport({7, 8});
  EXPECT_EQ(copy.counterpart(ball).position(), Vec2(7, 8));
  EXPECT_EQ(ball.position(), Vec2(50, 0));
  EXPECT_TRUE(hinge.alive());
  EXPECT_THROW(World{earth}.counterpart(ball), Error);
}

TEST(Cost, OfASleepingWorldIsNoBodyAndNoContact) {
  World world{earth};
  add_ground(world);
  world.rect({.size = {4000, 100}, .body = sensor});
  for (int i = 0; i < 100; ++i)
    world.rect({.at = {i % 50 * 32, 16 + i / 50 * 32}, .size = {32, 32}});
  run(world, 90);
  const State& core = WorldState::of(world).core;
  EXPECT_THAT(core.awake_bodies, IsEmpty());
  EXPECT_THAT(core.awake_contacts, IsEmpty());
}

TEST(Cost, OfTheStateOfACrateInAPyramidIsUnderAKilobyte) {
  World world{earth};
  add_ground(world);
  for (int row = 0; row < 30; ++row) {
    for (int i = row; i < 30; ++i)
      world.rect({.at = {i * 32 - row * 16, 16 + row * 32}, .size = {32, 32}});
  }
  run(world, 10);
  const WorldState& state = WorldState::of(world);
  const auto bytes = [](const auto&... arrays) { return (std::span{arrays}.size_bytes() + ...); };
  const State& core = state.core;
  EXPECT_LT(core.grid.bytes() + bytes(state.bodies, core.bodies, core.shapes, core.corners,
                                      core.contacts, core.awake_bodies, core.awake_contacts),
            1024 * world.body_count());
}

TEST(HashGrid, FindsJustWhatASearchOfEveryBoxFinds) {
  for_seeds(4, [](Random& random) {
    const auto any_box = [&random] {
      const auto size = [&random] {
        return random.range(0, random.pick(std::array{2.0F, 40.0F, 40.0F, 5000.0F}));
      };
      const Vec2 corner =
          Vec2{random.range(-1, 1), random.range(-1, 1)} * (random.chance(0.1F) ? 1e6F : 300);
      return Rect{corner, corner + Vec2{size(), size()}};
    };
    HashGrid grid;
    std::vector<std::optional<Rect>> boxes(400);
    for (int round = 0; round < 2000; ++round) {
      const auto id = static_cast<Id>(random.integer(0, 399));
      boxes[id] = random.chance(0.8F) ? std::optional{any_box()} : std::nullopt;
      boxes[id] ? grid.put(id, *boxes[id]) : grid.remove(id);
      const Rect area = any_box();
      std::vector<Id> found;
      std::vector<Id> wanted;
      grid.visit(area, [&](Id each) { found.push_back(each); });
      sort_ids(found);
      for (Id each = 0; each < boxes.size(); ++each) {
        if (boxes[each] && boxes_touch(*boxes[each], area)) wanted.push_back(each);
      }
      ASSERT_EQ(found, wanted);
    }
  });
}

}  // namespace
}  // namespace tumble::physics
