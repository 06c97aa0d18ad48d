#include <tumble/levels/level_file.hpp>
#include <tumble/levels/solver.hpp>

#include "rope/rules/attempt.hpp"
#include "rope/rules/levels.hpp"
#include "support/expect.hpp"

namespace rope {
namespace {

using namespace tumble;

std::vector<Level> own_levels() {
  std::vector<Level> levels;
  for (const auto& [name, bytes] : level_files())
    levels.push_back(
        read_level(std::string{bytes.begin(), bytes.end()}, std::string{name}, rules()));
  return levels;
}

/// Each piece is on a line of its own, from line 2.
Level level_of(const std::vector<std::string>& pieces) {
  std::string text = R"({"format": 1, "game": "rope", "pieces": [)";
  for (const std::string& piece : pieces) text += "\n{\"type\": " + piece + "},";
  return read_level(text + "]}", "a.json", rules());
}

constexpr const char* far_mouth = R"("mouth", "at": [8, 15])";

/// The candy is piece 0.
struct Trial {
  explicit Trial(std::vector<std::string> pieces)
      : drop((pieces.emplace_back(far_mouth), level_of(pieces))) {}

  Vec2 candy() const { return drop.poses()[0].at; }
  Vec2 velocity() {
    const Vec2 before = candy();
    drop.tick();
    return (candy() - before) * 60;
  }
  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) drop.tick();
  }
  bool run_until(EventType what) {
    for (int i = 0; i < 600; ++i) {
      drop.tick();
      for (const Event& event : drop.events()) {
        if (event.type == static_cast<int>(what)) return true;
      }
    }
    return false;
  }
  std::string refusal(int type, std::vector<int> values) {
    return drop.apply({0, type, std::move(values)}).value_or(Refusal{}).reason;
  }

  RopeAttempt drop;
};

TEST(RopeLevels, EachHasAProofOfThreeStarsThatForgivesThreeTicks) {
  const std::vector<Level> levels = own_levels();
  ASSERT_EQ(levels.size(), 42U);
  for (const Level& level : levels) {
    SCOPED_TRACE(level.title);
    for (std::size_t i = 0; i < level.proof.value().moves.size(); ++i) {
      for (int shift = -3; shift <= 3; ++shift) {
        Moves moves = level.proof->moves;
        moves[i].tick += shift;
        const Verdict verdict = replay(rules(), level, moves);
        ASSERT_EQ(verdict.reason, "");
        ASSERT_EQ(verdict.outcome.stars, 3);
      }
    }
  }
}

TEST(RopeLevels, NoneIsWonByDoingNothingAndFewByCuttingEverythingAtOnce) {
  std::vector<std::string> easy;
  for (const Level& level : own_levels()) {
    RopeAttempt idle{level};
    for (int tick = 0; tick < 1800; ++tick) idle.tick();
    EXPECT_EQ(idle.outcome().status, Outcome::playing) << level.title;
    for (const int when : {0, 30, 60, 100, 170, 300}) {
      RopeAttempt drop{level};
      for (int tick = 0; tick < when + 900 && drop.outcome().status == Outcome::playing; ++tick) {
        for (int piece = 0; tick == when && piece < std::ssize(level.pieces); ++piece)
          drop.apply({tick, cut, {piece, 50}});
        drop.tick();
      }
      if (drop.outcome().status != Outcome::won) continue;
      easy.push_back(level.title);
      break;
    }
  }
  EXPECT_THAT(easy, ElementsAre("Snip"));
}

TEST(RopeLevels, WithAMistakeAreRefusedWithItsPlace) {
  const auto refusal = [](const std::string& piece) {
    return error_of<InputError>([&] { level_of({far_mouth, R"("candy", "at": [4, 4])", piece}); });
  };
  EXPECT_EQ(refusal(R"("spike", "at": [0, 0])"),
            R"(a.json:4: unknown piece "spike" in game "rope"; did you mean "spikes"?)");
  EXPECT_EQ(refusal(R"("wall", "at": [3, 3], "size": [2, 2])"),
            R"(a.json:4: "wall" overlaps the "candy" of line 3 in cell [4, 4])");
  EXPECT_THAT(refusal(R"("rail", "at": [7, 0])"),
              HasSubstr(R"(a.json:4: "rail" at [7, 0] is off the grid)"));
  EXPECT_THAT(refusal(R"("rail", "at": [0, 0], "start": 4)"),
              HasSubstr(R"(the "rail" at [0, 0] is 4 long)"));
  EXPECT_THAT(refusal(R"("portal", "at": [1, 2])"),
              HasSubstr(R"(the "portal" at [1, 2] needs a second portal)"));
  EXPECT_EQ(error_of<InputError>([] { level_of({far_mouth}); }),
            R"(a.json:1: a level needs at least 1 "candy"; this one has 0)");
}

TEST(RopeRules, RefuseWhatNoPlayerCouldDo) {
  Trial trial{{R"("candy", "at": [1, 4])", R"("rail", "at": [1, 8], "size": [8, 1])",
               R"("puff", "at": [9, 0])", R"("grab", "at": [9, 9])"}};
  EXPECT_THAT(trial.refusal(pop, {}), HasSubstr("no bubble"));
  EXPECT_THAT(trial.refusal(cut, {3, 50}), HasSubstr("no rope"));
  EXPECT_THAT(trial.refusal(cut, {99, 50}), HasSubstr("no such piece"));
  EXPECT_THAT(trial.refusal(puff, {1}), HasSubstr("no puff"));
  EXPECT_THAT(trial.refusal(slide, {2, 0}), HasSubstr("no rail"));
  EXPECT_THAT(trial.refusal(slide, {1, 526}), HasSubstr("past the end"));
  EXPECT_EQ(trial.refusal(puff, {2}), "");
  EXPECT_THAT(trial.refusal(puff, {2}), HasSubstr("not yet filled"));
  // A pin cannot jump along its rail.
  EXPECT_EQ(trial.refusal(slide, {1, 525}), "");
  trial.run(6);
  EXPECT_NEAR(trial.drop.poses()[1].at.x, 112.5 + rail_speed / 10, 0.01);
}

TEST(RopeRules, ABubbleLiftsTheCandyUntilItIsPopped) {
  Trial trial{{R"("candy", "at": [1, 4])", R"("bubble", "at": [1, 2])"}};
  ASSERT_TRUE(trial.run_until(EventType::bubbled));
  trial.run(150);
  EXPECT_NEAR(trial.velocity().y, bubble_lift / (bubble_drag + candy_drag), 1);
  trial.refusal(pop, {});
  EXPECT_TRUE(trial.run_until(EventType::fell));
  EXPECT_LT(trial.candy().y, 0);
}

TEST(RopeRules, APortalCutsTheRopesAndTurnsTheCandysSpeed) {
  Trial trial{{R"("candy", "at": [1, 12])", R"("pin", "at": [1, 13], "length": 12)",
               R"("portal", "at": [1, 4])", R"("portal", "at": [8, 3], "turn": 180)"}};
  ASSERT_TRUE(trial.run_until(EventType::ported));
  EXPECT_TRUE(near(trial.candy(), {637.5F, 262.5F}));
  EXPECT_NEAR(trial.velocity().x, -std::sqrt(2 * gravity * (600 - portal_reach)), 35);
  EXPECT_THAT(trial.refusal(cut, {1, 50}), HasSubstr("no rope"));
}

TEST(RopeRules, SpikesCatchTheFastestCandyAndCandyThatHasStoppedIsLost) {
  Trial fast{{R"("candy", "at": [1, 16])", R"("spikes", "at": [0, 0])"}};
  EXPECT_TRUE(fast.run_until(EventType::smashed));
  Trial stuck{{R"("candy", "at": [1, 4])", R"("wall", "at": [0, 0], "size": [5, 1])",
               R"("puff", "at": [9, 9])"}};
  EXPECT_TRUE(stuck.run_until(EventType::fell));
  EXPECT_EQ(stuck.drop.outcome().status, Outcome::lost);
}

TEST(RopeRules, APinWaitsOnItsRailForCandyThatIsHeldBack) {
  Trial trial{{R"("candy", "at": [1, 3])", R"("rail", "at": [1, 5], "size": [10, 1], "turn": 90)",
               R"("wall", "at": [0, 4], "size": [3, 1])"}};
  trial.refusal(slide, {1, 675});
  trial.run(120);
  EXPECT_NEAR(distance(trial.drop.poses()[1].at, trial.candy()), 150, 15);
}

TEST(RopeToys, ASeesawTipsUnderTheCandyAndRollsItOffThatEnd) {
  for (const int x : {3, 5}) {
    Trial trial{{formatted(R"("candy", "at": [{}, 9])", x), R"("seesaw", "at": [2, 8])"}};
    EXPECT_TRUE(trial.run_until(EventType::fell));
    EXPECT_GT((trial.candy().x - 337) * static_cast<float>(x - 4), 180);
    EXPECT_NEAR(trial.drop.poses()[1].rotation, 25 * (4 - x), 1);
  }
}

TEST(RopeToys, GlassHoldsCandyThatIsSetDownAndBreaksUnderAHardBlow) {
  // 2.4 kg of candy has 2,000 kg px/s after falling 290 px.
  for (const auto& [row, breaks] : {std::pair{7, false}, {10, true}}) {
    Trial trial{
        {formatted(R"("candy", "at": [2, {}])", row), R"("glass", "at": [1, 4], "size": [3, 1])"}};
    EXPECT_EQ(trial.run_until(EventType::cracked), breaks);
    trial.run(60);
    EXPECT_EQ(trial.candy().y < 0, breaks);
  }
}

TEST(RopeToys, CandyFloatsAndDriftsWhereAWeightSinks) {
  Trial trial{{R"("candy", "at": [1, 6])", R"("weight", "at": [8, 9])",
               R"("water", "at": [0, 0], "size": [10, 5], "current": 1)"}};
  EXPECT_EQ(trial.refusal(cut, {1, 50}), "");
  EXPECT_TRUE(trial.run_until(EventType::splashed));
  trial.run(300);
  // Just under half of it is below the surface.
  EXPECT_NEAR(trial.candy().y, 375 + 2, 2);
  EXPECT_NEAR(trial.velocity().x, current_speed, 4);
  EXPECT_LT(trial.drop.poses()[1].at.y, 0);
}

TEST(RopeToys, AWeightsRopeNeitherSavesTheCandyNorIsCutByAPortal) {
  Trial trial{{R"("candy", "at": [1, 9])", R"("weight", "at": [5, 9])", R"("portal", "at": [1, 4])",
               R"("portal", "at": [3, 3], "turn": 270)"}};
  EXPECT_TRUE(trial.run_until(EventType::fell));
  EXPECT_EQ(trial.drop.poses()[1].lines.size(), 1U);
}

TEST(RopeSolver, SolvesALevelThatNeedsNoMove) {
  Solver solver{rules(), level_of({R"("candy", "at": [4, 11])", R"("mouth", "at": [4, 2])"})};
  solver.run(200);
  EXPECT_THAT(solver.best().value().moves, IsEmpty());
}

TEST(RopeSolver, FindsTheSameWinOnOneThreadAsOnSeveral) {
  const Level level = own_levels()[3];
  std::vector<Moves> found;
  for (const int threads : {1, 3}) {
    Solver solver{rules(), level};
    solver.run(48, threads);
    found.push_back(solver.best().value().moves);
  }
  EXPECT_EQ(found[0], found[1]);
  EXPECT_TRUE(replay(rules(), level, found[0]).won());
}

}  // namespace
}  // namespace rope
