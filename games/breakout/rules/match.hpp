#pragma once

#include <span>

#include <tumble/core/state_machine.hpp>

#include "breakout/rules/ball_mover.hpp"

namespace breakout {

enum class Phase { ready, playing, cleared, over };

/// How a match starts.
struct MatchDef {
  /// The score and lives that are carried over from the level before.
  int score = 0;
  int lives = first_lives;
  /// A constant ball speed in px/s, in place of the rising speed. It may be far beyond the game's
  /// own limits.
  std::optional<float> fixed_speed{};
};

/// A `Capsule` is a falling bonus, and a `Bolt` is a rising laser shot.
struct Capsule {
  int id;
  Vec2 at;
  Bonus bonus;
  int points;
};
struct Bolt {
  int id;
  Vec2 at;
};

/// One level of Breakout, from the first serve until it is cleared or the lives run out.
class Match : public tumble::Attempt {
 public:
  explicit Match(const tumble::Level& level, const MatchDef& def = {});
  Match(const Match&) = delete;
  Match& operator=(const Match&) = delete;

  std::optional<tumble::Refusal> apply(const tumble::Move& move) override;
  void tick() override;
  std::span<const tumble::Event> events() const override { return events_.list; }
  tumble::Outcome outcome() const override;

  Phase phase() const { return phase_.current(); }
  float seconds_in_phase() const { return phase_.time(); }
  int ticks() const { return ticks_; }
  int score() const { return score_; }
  int lives() const { return lives_; }
  float speed() const;
  /// How much of a bonus's time is left, from 0 to 1.
  float share_left(Bonus bonus) const;
  bool has(Bonus bonus) const { return ticks_left_[static_cast<std::size_t>(bonus)] > 0; }
  bool can_launch() const;

  const Wall& wall() const { return wall_; }
  const Paddle& paddle() const { return paddle_; }
  std::span<const Ball> balls() const { return balls_; }
  std::span<const Capsule> capsules() const { return capsules_; }
  std::span<const Bolt> bolts() const { return bolts_; }

 private:
  void serve();
  void play();
  void finish();
  void place_paddle();
  void move_balls();
  void lose_life();
  void count_events();
  void break_brick(const Brick& brick, int cell);

  // These are defined in bonuses.cpp.
  void move_capsules();
  void grant(const Capsule& capsule);
  void split_ball();
  void work_laser();
  void show_mercy();

  std::optional<float> fixed_speed_;
  tumble::Random random_;
  Events events_;
  Wall wall_;
  tumble::StateMachine<Phase> phase_;
  Paddle paddle_;
  float wanted_x_ = paddle_.x;
  bool launch_wanted_ = false;
  std::vector<Ball> balls_;
  std::vector<Capsule> capsules_;
  std::vector<Bolt> bolts_;
  std::array<int, bonus_count> ticks_left_{};
  float base_speed_ = first_speed;
  int score_;
  int lives_;
  int lives_lost_ = 0;
  int combo_ = 0;
  int ticks_ = 0;
  int ticks_without_damage_ = 0;
  int last_id_ = 0;
};

}  // namespace breakout
