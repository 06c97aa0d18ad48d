#include <tumble/levels/level_file.hpp>
#include <tumble/levels/solver.hpp>

#include "runner/rules/bot.hpp"
#include "runner/tests/search.hpp"
#include "support/allocations.hpp"
#include "support/expect.hpp"

namespace runner {
namespace {

using tumble::Outcome;

int seeds() { return tumble::rounds("TUMBLE_COURSES", 30); }

void bot_tick(Bot& bot, Course& course, Run& run) {
  if (const auto kind = bot.move_at(course, run.sprinter().ticks())) run.apply({.type = *kind});
  run.tick();
}

/// By the bot, until it has this power.
Run run_to(Pickup power, int seed) {
  const auto course = std::make_shared<Course>(CourseDef{seed});
  Run run{course};
  for (Bot bot; run.power(power) == 0 || run.is_held();) bot_tick(bot, *course, run);
  return run;
}

bool happens(Run& run, EventType what) {
  while (run.outcome().status == Outcome::playing) {
    run.tick();
    if (std::ranges::count(run.events(), static_cast<int>(what), &tumble::Event::type) > 0)
      return true;
  }
  return false;
}

TEST(RunnerCourse, CanAlwaysBeClearedByAPersonWithNoPowers) {
  for (int seed = 0; seed < seeds(); ++seed) {
    for (const bool at_top : {false, true})
      EXPECT_TRUE(FairWay{}.exists_from(Trial{{seed, at_top, 1000}})) << seed << " " << at_top;
  }
  // And all the way up to the top speed.
  for (int seed = 0; seed <= seeds() / 10; ++seed)
    EXPECT_TRUE(FairWay{}.exists_from(Trial{{seed, false, 2000}})) << seed;
}

TEST(RunnerCourse, ForcesAJumpEverySecondAndAHalfAtEachSpeed) {
  for (const auto& [at_top, distance] : {std::pair{false, 300}, {false, 1000}, {true, 1000}}) {
    int jumps = 0;
    int ticks = 0;
    for (int seed = 0; seed <= seeds() / 20; ++seed) {
      const auto [fewest, taken] = fewest_jumps({seed, at_top, distance});
      jumps += fewest;
      ticks += taken;
    }
    std::printf("%d tiles from the %s speed: a jump every %.2f s\n", distance,
                at_top ? "top" : "first", ticks / 60.0 / jumps);
    EXPECT_LE(ticks, 90 * jumps);
  }
}

TEST(RunnerCourse, MixesGapsWallsOfEachHeightCoinsAndEverySetPiece) {
  for (const bool at_top : {false, true}) {
    std::map<unsigned, int> walls;
    int gaps = 0;
    std::vector<int> pieces(set_pieces().size());
    for (int seed = 0; seed < std::max(30, seeds()); ++seed) {
      Course course{{seed, at_top, 1000}};
      int coins = 0;
      for (int i = 0; i < 1000; ++i) {
        const Column before = course.column(i - 1);
        const Column column = course.column(i);
        coins += column.prize == Pickup::coin ? 1 : 0;
        gaps += before.has_floor && !column.has_floor ? 1 : 0;
        if (column.is_solid(0) && !before.is_solid(0)) ++walls[column.blocks];
        for (std::size_t n = 0; n < pieces.size(); ++n) {
          int index = i;
          pieces[n] += std::ranges::all_of(set_pieces()[n],
                                           [&](const Column& drawn) {
                                             const Column laid = course.column(index++);
                                             return laid.blocks == drawn.blocks &&
                                                    laid.has_floor == drawn.has_floor;
                                           })
                           ? 1
                           : 0;
        }
      }
      EXPECT_NEAR(coins, 200, 30) << seed;
    }
    const int all = gaps + walls[1] + walls[3] + walls[7];
    std::printf("gaps %.1f%%, walls %d %d %d\n", 100.0 * gaps / all, walls[1], walls[3], walls[7]);
    EXPECT_NEAR(100.0 * gaps / all, 50, 15);
    EXPECT_GT(20 * std::min({walls[1], walls[3], walls[7]}), all);
    EXPECT_THAT(pieces, testing::AllOf(testing::SizeIs(5), testing::Each(testing::Gt(0))));
  }
}

TEST(RunnerRules, LastAnHourWithNoAllocationAndNoDrift) {
  const auto course = std::make_shared<Course>(CourseDef{7});
  runner::Run run{course};
  Bot bot;
  set_pieces();
  rules();
  const tumble::Allocations allocations;
  const int ticks = 216'000 / tumble::rounds("TUMBLE_STRIDE", 1);
  for (int tick = 0; tick < ticks; ++tick) bot_tick(bot, *course, run);
  EXPECT_EQ(allocations.count(), 0);
  EXPECT_EQ(run.outcome().status, Outcome::playing);
  EXPECT_EQ(run.bumps(), 0);
  EXPECT_EQ(run.sprinter().speed(), 480);
  // 100 s at a mean of 405 px/s, and the rest at 480.
  EXPECT_NEAR(run.distance(), (100 * 405 + (ticks / 60.0 - 100) * 480) / 32, 3);
  EXPECT_EQ(run.sprinter().feet().x, 7 * 32);
}

TEST(RunnerRules, AWallPushesTheRunnerBackAndItRegainsItsPlaceOrIsLostAtTheEdge) {
  int seed = 0;
  const auto start = [&seed] { return runner::Run{std::make_shared<Course>(CourseDef{seed})}; };
  runner::Run run = start();
  for (; !happens(run, EventType::bumped) || run.sprinter().feet().y < 0; run = start()) ++seed;
  runner::Run stuck = run;
  EXPECT_TRUE(happens(stuck, EventType::lost));
  EXPECT_LT(stuck.sprinter().feet().x, 0);

  run.apply({.type = press});
  for (int tick = 0; tick < 20; ++tick) run.tick();
  const float behind = run.sprinter().feet().x;
  EXPECT_LT(behind, 7 * 32 - 5);
  for (int tick = 0; tick < 4; ++tick) run.tick();
  EXPECT_NEAR(run.sprinter().feet().x - behind, 3, 0.01);
}

TEST(RunnerRules, AShieldSavesOnceAMagnetReachesFarAndADoubleJumpJumpsInTheAir) {
  std::set<EventType> saves;
  for (int seed = 0; seed < 8; ++seed) {
    const runner::Run shielded = run_to(Pickup::shield, seed);
    for (const EventType how : {EventType::smashed, EventType::rescued}) {
      runner::Run run = shielded;
      if (!happens(run, how)) continue;
      saves.insert(how);
      for (int tick = 0; run.power(Pickup::shield) > 0; ++tick) {
        ASSERT_LT(tick, 240);
        if (tick % 6 == 0) run.apply({.type = run.is_held() ? release : press});
        run.tick();
        ASSERT_EQ(run.outcome().status, Outcome::playing);
      }
    }
  }
  EXPECT_EQ(saves.size(), 2U);

  const auto course = std::make_shared<Course>(CourseDef{1});
  runner::Run run{course};
  float farthest = 0;
  for (Bot bot; run.distance() < 2000;) {
    bot_tick(bot, *course, run);
    for (const tumble::Event& event : run.events()) {
      const float reach = distance(event.at, run.sprinter().feet());
      EXPECT_LT(reach, run.power(Pickup::magnet) > 0 ? 190 : 54);
      farthest = std::max(farthest, reach);
    }
  }
  EXPECT_GT(farthest, 150);

  runner::Run winged = run_to(Pickup::double_jump, 1);
  while (!winged.sprinter().mover.contacts().ground) winged.tick();
  int jumps = 0;
  for (int tick = 0; tick < 8; ++tick) {
    winged.apply({.type = winged.is_held() ? release : press});
    winged.tick();
    jumps += winged.sprinter().mover.contacts().jumped ? 1 : 0;
  }
  EXPECT_EQ(jumps, 2);
}

TEST(RunnerLevel, IsASeedAndADistanceAndItsProofIsThePresses) {
  tumble::Level level = read_level(R"({"format": 1, "game": "runner", "seed": 5, "distance": 120})",
                                   "a.json", rules());
  EXPECT_THAT(replay(rules(), level, {}).reason, tumble::HasSubstr("lost"));
  EXPECT_THAT(replay(rules(), level, {{1, press}, {2, press}}).reason,
              tumble::HasSubstr("already down"));
  tumble::Solver solver{rules(), level};
  solver.run(2);
  level.proof = {1, solver.best().value().moves};
  EXPECT_EQ(verify(rules(), level).outcome.stars, 3);
  EXPECT_EQ(read_level(write_level(level, rules()), "b.json", rules()), level);
  level.seed = 6;
  EXPECT_FALSE(verify(rules(), level).won());
}

TEST(RunnerSetPieces, HaveEachCoinInTheMiddleOfItsTile) {
  // The drawbridge's coins lie on a deck that is two tiles high.
  const auto is_drawbridge = [](const std::vector<Column>& piece) {
    return piece.size() == 27 && piece[5].blocks == 3 && !piece[12].has_floor;
  };
  const auto pieces = set_pieces();
  const auto bridge = std::ranges::find_if(pieces, is_drawbridge);
  ASSERT_NE(bridge, pieces.end());
  EXPECT_EQ((*bridge)[5].prize_height, 2.5F * 32);
}

}  // namespace
}  // namespace runner
