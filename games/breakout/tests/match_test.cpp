#include "breakout/rules/bot.hpp"
#include "breakout/rules/level_set.hpp"
#include "breakout/tests/levels.hpp"

namespace breakout {
namespace {

using tumble::Cell;

/// A wall on its own, to be struck directly.
struct Struck {
  explicit Struck(const tumble::Level& level)
      : wall(layout_of(level), events, random,
             [this](Rect place) { return !place.contains(ball); }) {
    wall.on_break = [](const Brick& /*brick*/, int /*cell*/) {};
  }
  void wait(float seconds) {
    for (int i = 0; i < ticks_in(seconds); ++i) wall.tick();
  }

  Vec2 ball;
  Events events;
  tumble::Random random;
  Wall wall;
};

TEST(Bricks, TakeTheirHitsAndHealersRecover) {
  Struck s{
      level_of({{{0, 0}, {.hits = 3, .strength = 3}}, {{1, 0}, {BrickKind::healer, {}, 3, 3}}})};
  for (const int cell : {0, 0, 1, 1}) s.wall.strike(cell, false);
  s.wait(heal_seconds);
  EXPECT_EQ(s.wall.at(0).value().hits, 1);
  EXPECT_EQ(s.wall.at(1).value().hits, 2);
  s.wait(3 * heal_seconds);
  EXPECT_EQ(s.wall.at(1).value().hits, 3);
  s.wall.strike(0, false);
  EXPECT_EQ(s.wall.left_to_break(), 1);
}

TEST(Bricks, OfSteelNeverBreakAndOfStoneOnlyToEnergy) {
  Struck s{level_of(
      {{{0, 0}, {BrickKind::steel}}, {{1, 0}, {BrickKind::stone}}, {{2, 0}, {BrickKind::bumper}}})};
  for (const int cell : {0, 1, 2}) {
    EXPECT_FALSE(s.wall.strike(cell, false));
    EXPECT_EQ(s.wall.strike(cell, true), cell > 0);
    EXPECT_EQ(s.wall.at(cell).has_value(), cell == 0);
  }
}

TEST(Bricks, ExplodeInAChainThatDoesNotWrapRoundTheField) {
  Struck s{level_of({{{0, 1}, {BrickKind::bomb}},
                     {{1, 2}, {BrickKind::bomb}},
                     {{2, 3}, {.hits = 4, .strength = 4}},
                     {{1, 1}, {BrickKind::steel}},
                     {{13, 0}, {}},
                     {{3, 3}, {}}})};
  s.wall.strike(columns, false);
  s.wait(1);
  EXPECT_EQ(s.wall.left_to_break(), 2);
  EXPECT_TRUE(s.wall.at(13) && s.wall.at(columns + 1) && s.wall.at(3 * columns + 3));
}

TEST(Bricks, GrowRoundASeedExceptOnABall) {
  Struck s{level_of({{{5, 5}, {BrickKind::seed}}})};
  s.ball = center_of(4 * columns + 5);
  s.wall.strike(5 * columns + 5, false);
  EXPECT_EQ(s.wall.left_to_break(), 7);
  EXPECT_EQ(s.wall.first_hit(s.ball, {-1, 0}, 100, 1).value().cell, 4 * columns + 4);
}

TEST(Paddle, SetsTheBounceUpToSixtyDegrees) {
  Struck s{level_of({})};
  const Paddle paddle;
  for (const auto& [share, degrees] :
       {std::pair{-1.0F, 150.0F}, {-0.5F, 120.0F}, {0.25F, 75.0F}, {1.0F, 30.0F}}) {
    Ball ball{.at = {paddle.x + share * paddle.reach(), 300}, .heading = {0, -1}};
    BallMover{s.wall, s.events, s.random, paddle, false, false, false}.fly(ball, 50);
    EXPECT_NEAR(angle_of(ball.heading), degrees, 0.01F);
  }
}

/// A match whose first serve drops this bonus, with a row of tough bricks behind.
struct WithBonus {
  explicit WithBonus(Bonus bonus) : match(level(bonus)) {
    paddle_moves.launch(match);
    for (int i = 0; i < 900 && count(match, EventType::caught) == 0; ++i) tick();
    EXPECT_EQ(count(match, EventType::caught), 1);
  }

  static tumble::Level level(Bonus bonus) {
    std::vector<std::pair<Cell, Brick>> bricks{{{9, 0}, {.bonus = bonus, .points = 2000}}};
    for (int x = 0; x < 3 * columns; ++x)
      bricks.push_back({{x % columns, 15 + x / columns}, {.hits = 4, .strength = 4}});
    return level_of(bricks);
  }

  void tick() {
    const bool ball_near = std::any_of(match.balls().begin(), match.balls().end(),
                                       [](auto& b) { return b.at.y < 300; });
    const bool chase = !match.capsules().empty() && !ball_near;
    paddle_moves.move_paddle(match, chase ? match.capsules()[0].at.x : match.balls()[0].at.x);
    match.tick();
  }

  int total(EventType type, float seconds) {
    int sum = 0;
    for (int i = 0; i < ticks_in(seconds); ++i) {
      tick();
      sum += count(match, type);
    }
    return sum;
  }

  Match match;
  PaddleMoves paddle_moves;
};

TEST(Bonuses, GivePointsLivesAndBalls) {
  EXPECT_EQ(WithBonus{Bonus::points}.match.score() - WithBonus{Bonus::life}.match.score(), 2000);
  EXPECT_EQ(WithBonus{Bonus::life}.match.lives(), 4);
  EXPECT_EQ(WithBonus{Bonus::multi}.match.balls().size(), 3U);
}

TEST(Bonuses, ChangeThePaddleAndTheSpeedForAWhile) {
  for (const auto& [bonus, width] :
       {std::pair{Bonus::wide, wide_width}, {Bonus::narrow, narrow_width}}) {
    WithBonus with{bonus};
    with.total(EventType::shot, 1);
    EXPECT_EQ(with.match.paddle().width, width);
    with.total(EventType::shot, 18);
    EXPECT_EQ(with.match.paddle().width, paddle_width);
  }
  const float usual = WithBonus{Bonus::life}.match.speed();
  EXPECT_FLOAT_EQ(WithBonus{Bonus::fast}.match.speed(), usual * fast_factor);
  EXPECT_LT(WithBonus{Bonus::slow}.match.speed(), usual * 0.75F);
}

TEST(Bonuses, ShootHoldAndPierce) {
  EXPECT_GT(WithBonus{Bonus::laser}.total(EventType::dented, 5),
            WithBonus{Bonus::life}.total(EventType::dented, 5) + 8);
  EXPECT_GT(WithBonus{Bonus::sticky}.total(EventType::launched, 8), 0);
  WithBonus energy{Bonus::energy};
  EXPECT_GE(energy.total(EventType::broke, 5), 3);
}

TEST(Bonuses, FloorSavesAMissedBall) {
  for (const Bonus bonus : {Bonus::floor, Bonus::points}) {
    WithBonus with{bonus};
    for (int i = 0; i < 400 && with.match.phase() == Phase::playing; ++i) {
      with.paddle_moves.move_paddle(with.match, with.match.balls()[0].at.x < 375 ? 750 : 0);
      with.match.tick();
    }
    EXPECT_EQ(with.match.lives(), bonus == Bonus::floor ? 3 : 2);
  }
}

TEST(Match, IsLostAfterThreeMissesAndThenRefusesMoves) {
  const auto attempt = rules().start(WithBonus::level(Bonus::points));
  auto& match = dynamic_cast<Match&>(*attempt);
  EXPECT_THAT(match.apply({0, 0, {751}}).value().reason, HasSubstr("from 0 to 750"));
  PaddleMoves paddle_moves;
  int serves = 0;
  while (match.outcome().status == tumble::Outcome::playing && match.ticks() < 5000) {
    paddle_moves.launch(match);
    paddle_moves.move_paddle(match, match.balls()[0].at.x < 375 ? 750 : 0);
    match.tick();
    serves += count(match, EventType::launched);
  }
  EXPECT_EQ(serves, 3);
  EXPECT_EQ(match.outcome().status, tumble::Outcome::lost);
  EXPECT_EQ(match.apply({0, 0, {5}}).value().reason, "the level is over");
}

TEST(Match, SpeedsUpWithinItsLimit) {
  WithBonus with{Bonus::points};
  float top = 0;
  for (int i = 0; i < 9000 && with.match.phase() == Phase::playing; ++i) {
    ASSERT_GE(with.match.speed(), std::exchange(top, with.match.speed()));
    with.tick();
  }
  EXPECT_EQ(top, fastest);
}

TEST(BallMover, PutsBackABallThatIsShutIn) {
  Struck s{level_of({{{4, 5}, {BrickKind::steel}},
                     {{6, 5}, {BrickKind::steel}},
                     {{5, 4}, {BrickKind::steel}},
                     {{5, 6}, {BrickKind::steel}}})};
  Ball ball{.at = center_of(5 * columns + 5), .heading = tumble::direction(50)};
  const BallMover flight{s.wall, s.events, s.random, {}, false, false, false};
  for (int i = 0; i < 900; ++i) flight.fly(ball, field.size().y / 100);
  EXPECT_EQ(cell_at(ball.at), 5 * columns + 5);
  for (int i = 0; i < 100; ++i) flight.fly(ball, field.size().y / 100);
  EXPECT_TRUE(ball.held_at);
  EXPECT_EQ(ball.at.y, paddle_line);
}

TEST(Bot, ClearsEachOfOurLevelsWithSeveralSeeds) {
  const auto levels = own_levels();
  ASSERT_EQ(levels.size(), 12U);
  for (const tumble::Level& level : levels) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Match match{level};
      Bot bot{seed};
      PaddleMoves paddle_moves;
      while (match.outcome().status == tumble::Outcome::playing && match.ticks() < 5 * 3600) {
        const Bot::Wish wish = bot.wish(match);
        paddle_moves.move_paddle(match, wish.paddle_x);
        if (wish.launch) paddle_moves.launch(match);
        match.tick();
      }
      EXPECT_EQ(match.outcome().status, tumble::Outcome::won) << level.title << ", seed " << seed;
    }
  }
}

}  // namespace
}  // namespace breakout
