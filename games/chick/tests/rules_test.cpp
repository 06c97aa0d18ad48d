#include <tumble/levels/level_file.hpp>

#include "chick/rules/attempt.hpp"
#include "chick/rules/levels.hpp"
#include "chick/tests/tricks.hpp"
#include "support/expect.hpp"

namespace chick {
namespace {

using testing::Field;
using tumble::error_of;
using tumble::HasSubstr;
using tumble::Outcome;

Level level_of(const std::string& pieces, const std::string& more = "") {
  return read_level(R"({"format": 1, "game": "chick", )" + more + R"("pieces": [)" + pieces + "]}",
                    "test.json", rules());
}

constexpr const char* perch =
    R"({"type": "chick", "at": [4, 3]}, {"type": "ground", "at": [0, 0], "size": [10, 3]})";

Level perch_and(const std::string& pieces) { return level_of(perch + (", " + pieces)); }

tumble::Move line(const std::vector<Vec2>& points) { return {0, draw, values_of(points)}; }

tumble::Move dash() { return line({{720, 1260}, {740, 1260}}); }

std::vector<Level> shipped_levels() {
  std::vector<Level> levels;
  for (const auto& [name, bytes] : level_files())
    levels.push_back(
        read_level(std::string{bytes.begin(), bytes.end()}, std::string{name}, rules()));
  return levels;
}

std::vector<tumble::Event> played_out(ChickAttempt& attempt) {
  std::vector<tumble::Event> events;
  while (attempt.outcome().status == Outcome::playing) {
    attempt.tick();
    events.insert(events.end(), attempt.events().begin(), attempt.events().end());
  }
  return events;
}

TEST(ChickRules, RefuseEveryLineThatNoPenCouldDraw) {
  const Level level = level_of(perch + std::string{R"(, {"type": "hole", "at": [0, 10]},
      {"type": "no-draw", "at": [6, 6]}, {"type": "boulder", "at": [8, 12]})"},
                               R"("ink": 10, )");
  ChickAttempt attempt{level};
  const auto refusal = [&attempt](const std::vector<Vec2>& points) {
    return attempt.apply(line(points)).value_or(tumble::Refusal{"none"}).reason;
  };
  for (const Vec2 inside : {Vec2{337, 254}, {337, 100}, {75, 825}, {525, 525}, {675, 975}}) {
    EXPECT_THAT(refusal({inside, inside + Vec2{10, 0}}), HasSubstr("crosses"));
    EXPECT_THAT(refusal({{300, 700}, inside}), HasSubstr("crosses"));
  }
  EXPECT_THAT(refusal({{400, 525}, {700, 525}}), HasSubstr("crosses"));
  EXPECT_THAT(refusal({{0, 400}, {376, 400}, {1, 400}}), HasSubstr("ink"));
  EXPECT_THAT(refusal({{0, 1270}, {0, 1290}}), HasSubstr("off the paper"));
  EXPECT_THAT(refusal({{10, 400}}), HasSubstr("too short"));
  EXPECT_THAT(refusal(std::vector<Vec2>(101, {10, 400})), HasSubstr("up to 200"));
  EXPECT_TRUE(attempt.is_waiting());
  EXPECT_EQ(refusal({{0, 400}, {375, 400}, {0, 400}}), "none");
  EXPECT_THAT(refusal({{0, 500}, {100, 500}}), HasSubstr("only one"));
}

TEST(ChickRules, AcceptEveryLineThatThePenDraws) {
  tumble::Random random{2};
  for (const Level& level : shipped_levels()) {
    for (int round = 0; round < 10; ++round) {
      ChickAttempt attempt{level};
      const LevelBodies& level_bodies = attempt.level_bodies();
      physics::Nib nib = level_bodies.nib();
      Vec2 at{375, random.range(200, 1000)};
      for (float heading = random.range(0, 360); !nib.is_dry() && !random.chance(0.002F);) {
        heading += random.range(-30, 30);
        at = level_bodies.area.nearest(at + tumble::direction(heading) * random.range(1, 25));
        nib.head_for(level_bodies.world, at);
      }
      if (line_length(nib.points()) < 40) continue;
      ASSERT_EQ(attempt.apply(line(nib.points())).value_or(tumble::Refusal{}).reason, "")
          << level.title;
    }
  }
}

TEST(ChickRules, StartWhenThePenLiftsAndGiveStarsForInkAfterTenSeconds) {
  const Level level = level_of(perch, R"("ink": 8, )");
  for (const auto& [length, stars] : {std::pair{300, 3}, {301, 2}, {450, 2}, {451, 1}}) {
    tumble::Move move = line({{20, 400}, {20, 400 + length}});
    move.tick = 100;
    const tumble::Verdict verdict = replay(rules(), level, {move});
    EXPECT_EQ(verdict.ticks, 700);
    EXPECT_TRUE(verdict.won());
    EXPECT_EQ(verdict.outcome.stars, stars);
  }
  EXPECT_FALSE(replay(rules(), level, {}).won());
}

TEST(ChickRules, LoseAnyChickToEachDanger) {
  for (const auto& [danger, how] : std::vector<std::pair<std::string, EventType>>{
           {R"({"type": "spikes", "at": [1, 3]})", EventType::hurt},
           {R"({"type": "saw", "at": [0, 3], "size": [3, 3]})", EventType::hurt},
           {R"({"type": "boulder", "at": [1, 12], "size": [1, 1], "delay": 8})", EventType::hurt},
           {R"({"type": "hole", "at": [0, 12], "enemies": 1, "delay": 2})", EventType::hurt},
           {R"({"type": "water", "at": [0, 3], "size": [3, 2]})", EventType::splashed},
           {R"({"type": "slope", "at": [0, 3], "size": [3, 3], "flip": true})", EventType::fell}}) {
    ChickAttempt attempt{perch_and(R"({"type": "chick", "at": [1, 8]}, )" + danger)};
    attempt.apply(dash());
    EXPECT_THAT(played_out(attempt),
                Contains(AllOf(Field(&tumble::Event::type, static_cast<int>(how)),
                               Field(&tumble::Event::piece, 2))))
        << danger;
    EXPECT_EQ(attempt.poses()[2].state, static_cast<int>(Mood::hurt));
  }
}

TEST(ChickEnemies, FindTheWayRoundTheGroundAndFollowAChickThatHasMoved) {
  // The chick falls from beside the hole to the far end of a maze.
  const Level level =
      level_of(R"({"type": "chick", "at": [8, 15]}, {"type": "hole", "at": [3, 14], "enemies": 1},
      {"type": "ground", "at": [0, 0], "size": [10, 1]}, {"type": "ground", "at": [7, 4], "size": [1, 13]},
      {"type": "ground", "at": [2, 12], "size": [5, 1]}, {"type": "slope", "at": [0, 7], "size": [5, 2]})");
  EXPECT_THAT(replay(rules(), level, {dash()}).reason, HasSubstr("lost"));
  Level walled = level;
  walled.pieces.push_back({.type = "ground", .at = {7, 1}, .size = {1, 3}});
  EXPECT_TRUE(replay(rules(), walled, {dash()}).won());
}

TEST(ChickEnemies, GoRoundABoulder) {
  ChickAttempt attempt{perch_and(
      R"({"type": "ground", "at": [0, 7], "size": [3, 2]}, {"type": "ground", "at": [5, 7], "size": [4, 2]},
      {"type": "boulder", "at": [3, 7], "delay": 8}, {"type": "hole", "at": [3, 12]})")};
  attempt.apply(dash());
  played_out(attempt);
  EXPECT_GT(attempt.poses()[6].amount, 4);
}

TEST(ChickRules, FloatALineToTheTopOfPoolsThatLieOnOneAnother) {
  ChickAttempt attempt{perch_and(
      R"({"type": "water", "at": [0, 3], "size": [3, 2]}, {"type": "water", "at": [0, 5], "size": [3, 2]})")};
  attempt.apply(line({{30, 355}, {190, 355}}));
  played_out(attempt);
  EXPECT_NEAR(attempt.poses()[4].at.y, 7 * 75 - 15, 8);
}

TEST(ChickEnemies, LiftALidThatNothingHolds) {
  ChickAttempt attempt{perch_and(
      R"({"type": "ground", "at": [3, 3], "size": [1, 2]}, {"type": "ground", "at": [5, 3], "size": [1, 2]},
                           {"type": "hole", "at": [3, 9], "enemies": 12})")};
  ASSERT_FALSE(attempt.apply(line({{230, 382}, {445, 382}})));
  played_out(attempt);
  EXPECT_EQ(attempt.outcome().status, Outcome::lost);
  EXPECT_GT(attempt.poses()[5].at.y, 400);
}

TEST(ChickEnemies, NeverGetIntoAClosedLoopThatIsFixed) {
  for (int seed = 0; seed < tumble::rounds("TUMBLE_STROKES", 300) / 40; ++seed) {
    const Level level = perch_and(R"({"type": "hole", "at": [4, 13], "enemies": 30})");
    LevelBodies level_bodies{level};
    tumble::Random random{static_cast<std::uint64_t>(seed)};
    std::vector<Vec2> loop(121);
    const float radius = random.range(60, 150);
    const auto lobes = static_cast<float>(random.integer(0, 6));
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const float angle = 3 * static_cast<float>(i);
      loop[i] = Vec2{375, 600} +
                tumble::direction(angle) * (radius * (1 + tumble::direction(lobes * angle).y / 4));
    }
    level_bodies.world.stroke(
        {loop, line_width, {.type = physics::BodyType::static_body, .filter = {line_bit}}});
    const physics::Body bait =
        level_bodies.world.circle({{375, 600}, chick_radius, physics::static_body});
    bait.set_filter({chick_bit});
    bait.on_touch(harmful, [seed] { ADD_FAILURE() << "seed " << seed; });
    std::vector<tumble::Event> events;
    EnemyContext context{level_bodies, Routes{level_bodies}, random, {bait}, events};
    std::deque<Enemy> enemies;
    for (int i = 1; i <= 30; ++i) enemies.emplace_back(context, 2, Vec2{375, 1050}, i);
    for (int tick = 0; tick < 660; ++tick) {
      for (Enemy& enemy : enemies) enemy.tick();
      level_bodies.world.step();
    }
    EXPECT_GT(events.size(), 200U) << "they must have attacked";
  }
}

TEST(ChickLevels, KeepTheirInkAndGuideAndSayWhatIsWrongWithEither) {
  for (const Level& level : shipped_levels())
    EXPECT_EQ(read_level(write_level(level, rules()), "again.json", rules()), level);
  EXPECT_EQ(shipped_levels()[0].pieces.back().points.size(), 3U);
  EXPECT_THAT(error_of([] { level_of(perch, R"("ink": 0, )"); }),
              HasSubstr("test.json:1: \"ink\""));
  EXPECT_THAT(error_of([] {
                perch_and(R"({"type": "guide", "at": [9, 5], "points": [[0, 0], [76, 0]]})");
              }),
              HasSubstr("[76, 0] of \"guide\" is off the grid"));
  EXPECT_THAT(error_of([] { perch_and(R"({"type": "guide", "at": [9, 5], "points": []})"); }),
              HasSubstr("from 2 to 100 points"));
}

TEST(ChickLevels, AreEachLostWithNoUsefulLineAndWonByARoughCopyOfTheHint) {
  const std::vector<Level> levels = shipped_levels();
  ASSERT_EQ(levels.size(), 42U);
  const int copies = tumble::rounds("TUMBLE_COPIES", 30);
  for (std::size_t i = 0; i < levels.size();
       i += static_cast<std::size_t>(tumble::rounds("TUMBLE_STRIDE", 1))) {
    const Level& level = levels[i];
    EXPECT_EQ(verify(rules(), level).outcome.stars, 3) << level.title;
    EXPECT_FALSE(wins(level, Trick::nothing)) << level.title;
    EXPECT_GE(5 * copies_that_win(level, level.proof.value().moves, copies), 4 * copies)
        << level.title;
  }
}

TEST(ChickLevels, YieldNoMoreThanAThirdToAnyOneTrick) {
  if (tumble::rounds("TUMBLE_STRIDE", 1) > 1) GTEST_SKIP() << "this build is too slow for it";
  const std::vector<Level> levels = shipped_levels();
  for (const Trick trick : {Trick::ring, Trick::roof, Trick::dome}) {
    const auto is_won = [trick](const Level& level) { return wins(level, trick); };
    const auto playground = levels.begin() + 30;
    const auto won = std::count_if(levels.begin(), playground, is_won);
    EXPECT_LE(won, 10);
    EXPECT_GT(won, 0);
    EXPECT_LT(std::count_if(playground, levels.end(), is_won), 4);
  }
}

TEST(ChickSlip, MovesALineByNearlyAllThatItMayAndNoMore) {
  tumble::Random hand;
  const std::vector<Vec2> copy = points_of(slip({line({{20, 500}, {720, 500}})}, 10, hand)[0]);
  float most = 0;
  for (const Vec2 point : copy) most = std::max(most, std::abs(point.y - 500));
  EXPECT_GE(most, 8);
  EXPECT_LE(most, 10);
}

TEST(ChickSlip, GivesALineNoMorePointsThanItMayHave) {
  std::vector<Vec2> zigzag(static_cast<std::size_t>(most_line_points) - 2);
  for (std::size_t i = 0; i < zigzag.size(); ++i) zigzag[i] = {i % 2 == 0 ? 20 : 720, 200 + i};
  tumble::Random hand;
  EXPECT_LE(std::ssize(points_of(slip({line(zigzag)}, 10, hand)[0])), most_line_points);
}

}  // namespace
}  // namespace chick
