#include "breakout/rules/level_set.hpp"
#include "breakout/tests/levels.hpp"
#include "support/expect.hpp"

// The checks here use plain geometry on the ball's path, and none of the rules' own sweeps.
namespace breakout {
namespace {

constexpr float field_height = field.size().y;
constexpr float pixels_per_metre = 32;
constexpr float slack = 0.1F;

int rally_count() { return tumble::rounds("TUMBLE_RALLIES", 1000); }

float gap_between(Vec2 point, Rect rect) {
  return distance(point, {std::clamp(point.x, rect.min.x, rect.max.x),
                          std::clamp(point.y, rect.min.y, rect.max.y)});
}

/// Two in three are our own levels, and the rest mazes of steel. Bonuses are left out, so that
/// there is one ball and nothing else breaks bricks for it.
tumble::Level arena(int seed) {
  static const std::vector<tumble::Level> own = own_levels();
  tumble::Random random{static_cast<std::uint64_t>(seed)};
  tumble::Level level = random.pick(own);
  if (seed % 3 == 0) {
    std::vector<std::pair<tumble::Cell, Brick>> bricks;
    for (int i = random.integer(10, 90); i > 0; --i) {
      bricks.push_back({{random.integer(0, columns - 1), random.integer(0, rows - 1)},
                        {i % 9 == 1 ? BrickKind::brick : BrickKind::steel}});
    }
    level = level_of(bricks);
  }
  std::erase_if(level.pieces, [](const tumble::Piece& piece) { return piece.type == "bonus"; });
  level.seed = seed;
  return level;
}

class Rally {
 public:
  Rally(int seed, float speed)
      : match_(arena(seed), {.fixed_speed = speed}), random_(static_cast<std::uint64_t>(seed)) {}

  /// What went wrong, if anything did, in twenty field heights.
  std::string play() {
    paddle_moves_.move_paddle(match_, random_.range(0, 750));
    match_.tick();
    paddle_moves_.launch(match_);
    at_ = match_.balls()[0].at;
    float flown = 0;
    while (flown < 20 * field_height && fault_.empty()) {
      flown += step();
      place_paddle();
      match_.tick();
      if (match_.phase() == Phase::cleared || match_.balls().size() > 1) break;
      if (count(match_, EventType::ball_lost) > 0) return "the ball went through the paddle";
      follow();
    }
    return fault_;
  }

  int returns = 0;
  int recalls = 0;
  float longest_idle = 0;

 private:
  float step() const { return match_.speed() / 60; }

  /// Flicks about, and is somewhere under the ball whenever that may come down.
  void place_paddle() {
    const Ball& ball = match_.balls()[0];
    if (ball.held_at) paddle_moves_.launch(match_);
    float x = random_.range(0, 750);
    if (ball.heading.y < 0 && ball.at.y + ball.heading.y * step() <= paddle_line + 1) {
      const Rect room = field.grown(-ball_radius);
      x = ball.at.x + ball.heading.x * (ball.at.y - paddle_line) / -ball.heading.y;
      x = x < room.min.x ? 2 * room.min.x - x : x > room.max.x ? 2 * room.max.x - x : x;
      x += random_.range(-0.98F, 0.98F) * match_.paddle().reach();
    }
    paddle_moves_.move_paddle(match_, x);
  }

  void follow() {
    const Ball& ball = match_.balls()[0];
    const Vec2 start = at_;
    for (const tumble::Event& event : match_.events()) {
      const EventType type = type_of(event);
      if (type == EventType::launched) at_ = event.at;
      if (type == EventType::bounced || type == EventType::returned) fly_to(event.at);
      if (type == EventType::returned || type == EventType::recalled || type == EventType::dented)
        idle_ = 0;
      if (type == EventType::bounced && event.piece >= 0 && !match_.wall().at(event.piece))
        idle_ = 0;
      returns += type == EventType::returned ? 1 : 0;
      recalls += type == EventType::recalled ? 1 : 0;
    }
    if (ball.held_at) return;
    fly_to(ball.at);
    if (std::abs(ball.heading.y) < 0.25F) fault_ = "the ball flew flat";
    if (gap_between(ball.at, match_.paddle().rect()) < ball_radius - slack)
      fault_ = "the ball was in the paddle";
    still_ = distance(start, at_) < step() / 20 ? still_ + 1 : 0;
    if (still_ > 3) fault_ = "the ball stuck";
  }

  void fly_to(Vec2 to) {
    const Vec2 from = std::exchange(at_, to);
    const float length = distance(from, to);
    longest_idle = std::max(longest_idle, idle_ += length);
    if (idle_ > 10 * field_height) fault_ = "the ball was idle for ten field heights";
    if (length > 5 && std::abs(to.y - from.y) < 0.25F * length)
      fault_ = "the ball flew flat between bounces";
    if (!field.grown(slack - ball_radius).contains(to)) fault_ = "the ball escaped";

    const int samples = 1 + static_cast<int>(length / 4);
    for (int i = 1; i <= samples; ++i) {
      const Vec2 point = lerp(from, to, static_cast<float>(i) / static_cast<float>(samples));
      const bool on_wall = !field.grown(-ball_radius - 0.5F).contains(point);
      slid_ = on_wall ? slid_ + length / static_cast<float>(samples) : 0;
      if (slid_ > 3 * ball_radius) fault_ = "the ball slid along a wall";
      if (inside_brick(point)) fault_ = "the ball entered a brick";
    }
  }

  bool inside_brick(Vec2 point) const {
    if (point.y < center_of(0).y - brick_size.y) return false;
    for (const Vec2 corner : {Vec2{-1, -1}, Vec2{-1, 1}, Vec2{1, -1}, Vec2{1, 1}}) {
      const int cell = std::clamp(cell_at(point + corner * (ball_radius - 1)), 0, cell_count - 1);
      const bool just_grown = count(match_, EventType::grew) > 0;
      if (match_.wall().at(cell) && !just_grown &&
          gap_between(point, Rect::around(center_of(cell), brick_size)) < ball_radius - slack) {
        return true;
      }
    }
    return false;
  }

  Match match_;
  PaddleMoves paddle_moves_;
  tumble::Random random_;
  Vec2 at_;
  float idle_ = 0;
  float slid_ = 0;
  int still_ = 0;
  std::string fault_;
};

struct RallyAt : testing::TestWithParam<int> {
  const float speed = static_cast<float>(GetParam()) * pixels_per_metre;
};

TEST_P(RallyAt, NeverGoesWrong) {
  int returns = 0;
  int recalls = 0;
  float longest_idle = 0;
  for (int seed = 0; seed < rally_count(); ++seed) {
    Rally rally{seed, speed};
    ASSERT_EQ(rally.play(), "") << "seed " << seed;
    returns += rally.returns;
    recalls += rally.recalls;
    longest_idle = std::max(longest_idle, rally.longest_idle / field_height);
  }
  std::printf("%d rallies, %d returns, %d recalls, longest idle %.1f field heights\n",
              rally_count(), returns, recalls, longest_idle);
  EXPECT_GT(returns, 5 * rally_count());
  EXPECT_LE(recalls, rally_count() / 1000);  // Putting the ball back is for true dead ends.
}

TEST_P(RallyAt, IsNotTurnedByTheSeamsOfAFlatRow) {
  Layout row;
  std::fill_n(row.begin(), columns, Brick{.hits = 4, .strength = 4});
  const float line = center_of(0).y - brick_size.y / 2 - ball_radius;
  tumble::Random random{1};
  for (int shot = 0; shot < rally_count(); ++shot) {
    Events events;
    Wall wall{row, events, random, {}};
    const Vec2 heading = return_heading(random.range(-1, 1));
    const float miss = shot % 2 == 0 ? 0.1F : 25;
    const Vec2 seam{
        field.min.x + 50.0F * static_cast<float>(random.integer(4, 10)) + random.range(-miss, miss),
        line};
    Ball ball{.at = seam - heading * random.range(1, 100), .heading = heading};
    while (ball.heading == heading)
      BallMover{wall, events, random, {}, false, false, false}.fly(ball, speed / 60);
    ASSERT_NEAR(angle_of(ball.heading), -angle_of(heading), 0.01F) << "shot " << shot;
  }
}

INSTANTIATE_TEST_SUITE_P(MetresPerSecond, RallyAt, testing::Values(10, 30, 100),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace breakout
