#include <tumble/levels/level_file.hpp>
#include <tumble/levels/solver.hpp>

#include "chick/rules/levels.hpp"
#include "chick/rules/pieces.hpp"
#include "core/bytes.hpp"
#include "kit/rewindable_attempt.hpp"
#include "rope/rules/levels.hpp"
#include "rope/rules/pieces.hpp"
#include "support/expect.hpp"
#include "support/uncopyable.hpp"

namespace tumble {
namespace {

/// Calls `visit` with every third shipped level of the two puzzle games.
void each_puzzle_level(const std::function<void(const Rules&, const Level&)>& visit) {
  const auto stride = 3 * static_cast<std::size_t>(rounds("TUMBLE_STRIDE", 1));
  for (const auto& [rules, files] :
       {std::pair{&rope::rules(), rope::level_files()}, {&chick::rules(), chick::level_files()}}) {
    for (std::size_t i = 2; i < files.size(); i += stride) {
      SCOPED_TRACE(files[i].name);
      visit(*rules, read_level(Bytes{files[i].bytes}.view(), "level", *rules));
    }
  }
}

std::vector<float> numbers_of(std::span<const PiecePose> poses) {
  std::vector<float> numbers;
  for (const PiecePose& pose : poses) {
    numbers.insert(numbers.end(), {pose.at.x, pose.at.y, pose.rotation, pose.amount,
                                   static_cast<float>(pose.state)});
    for (const std::vector<Vec2>& line : pose.lines) {
      for (const Vec2 point : line) numbers.insert(numbers.end(), {point.x, point.y});
    }
  }
  return numbers;
}

TEST(AttemptCopy, HasTheSameFutureFromAnyTickAndOutlastsItsOriginal) {
  each_puzzle_level([](const Rules& rules, const Level& level) {
    const auto plain = rules.start(level);
    auto copied = rules.start(level);
    for (int tick = 0; tick < 700; ++tick) {
      for (const Move& move : level.proof.value().moves) {
        if (move.tick != tick) continue;
        plain->apply(move);
        copied = copied->copy();
        copied->apply(move);
      }
      if (tick % 7 == 0) copied = copied->copy();
      plain->tick();
      copied->tick();
      ASSERT_EQ(numbers_of(copied->poses()), numbers_of(plain->poses())) << tick;
      ASSERT_EQ(copied->events().size(), plain->events().size()) << tick;
    }
    EXPECT_EQ(copied->outcome().status, Outcome::won);
  });
}

TEST(Rewind, ResumesTheSameFromACopyAsByPlayingAgain) {
  each_puzzle_level([](const Rules& rules, const Level& level) {
    const Rules slow_rules = without_copies(rules);
    kit::RewindableAttempt quick{rules, level};
    kit::RewindableAttempt slow{slow_rules, level};
    for (kit::RewindableAttempt* each : {&quick, &slow}) {
      for (const auto& [ticks, back] : {std::pair{100, 36}, {70, 90}, {150, 1}}) {
        for (int i = 0; i < ticks; ++i) {
          each->follow(level.proof.value().moves);
          each->tick();
        }
        for (int i = 0; i < back; ++i) each->step_back();
        each->resume();
      }
      each->tick();
    }
    EXPECT_EQ(numbers_of(quick.poses()), numbers_of(slow.poses()));
    EXPECT_EQ(quick.moves(), slow.moves());
  });
}

TEST(Rewind, GoesBackThroughThreeMinutesToTheFirstTick) {
  const EmbeddedFile& file = rope::level_files()[1];
  const Level level = read_level(Bytes{file.bytes}.view(), "level", rope::rules());
  kit::RewindableAttempt attempt{rope::rules(), level};
  std::vector<std::vector<float>> shown;
  for (int tick = 0; tick < 3 * 3600; ++tick) {
    if (tick < 600) shown.push_back(numbers_of(attempt.poses()));
    if (tick == 50)
      attempt.apply(level.proof.value().moves[0].type, level.proof.value().moves[0].values);
    attempt.tick();
  }
  while (attempt.step_back()) {
    const auto tick = static_cast<std::size_t>(attempt.ticks());
    if (tick < shown.size()) {
      ASSERT_EQ(numbers_of(attempt.poses()), shown[tick]) << tick;
    }
  }
  EXPECT_EQ(attempt.ticks(), 0);
}

TEST(SolverCheckpoints, ChangeNoAnswer) {
  if (rounds("TUMBLE_STRIDE", 1) > 1) GTEST_SKIP() << "this build is too slow for it";
  int wins = 0;
  for (const std::size_t number : {1U, 4U, 9U}) {
    const Level level =
        read_level(Bytes{rope::level_files()[number].bytes}.view(), "level", rope::rules());
    Solver quick{rope::rules(), level};
    Solver slow{without_copies(rope::rules()), level};
    quick.run(320);
    slow.run(320);
    EXPECT_EQ(quick.best().value_or(Solution{}).moves, slow.best().value_or(Solution{}).moves);
    EXPECT_EQ(quick.best().value_or(Solution{}).leeway, slow.best().value_or(Solution{}).leeway);
    wins += quick.best() ? 1 : 0;
  }
  EXPECT_GT(wins, 0);
}

}  // namespace
}  // namespace tumble
