#pragma once

#include <deque>

#include "chick/rules/enemy.hpp"

namespace chick {

/// One try at a level. It waits for the player to draw a line, and then simulates ten seconds,
/// which every chick must survive.
class ChickAttempt : public tumble::Attempt {
 public:
  explicit ChickAttempt(const Level& level);
  ChickAttempt(const ChickAttempt& other);
  ChickAttempt& operator=(const ChickAttempt&) = delete;

  std::optional<tumble::Refusal> apply(const tumble::Move& move) override;
  void tick() override;
  std::span<const tumble::Event> events() const override { return events_; }
  tumble::Outcome outcome() const override { return outcome_; }
  bool is_waiting() const override { return line_.points.empty(); }
  void pose(std::vector<tumble::PiecePose>& poses) const override;
  float promise() const override;
  std::unique_ptr<Attempt> copy() const override { return std::make_unique<ChickAttempt>(*this); }

  const LevelBodies& level_bodies() const { return level_bodies_; }

 private:
  /// Finds the chicks and connects the touch callbacks, which a copy of a world does not have.
  void listen();
  void release_enemies();
  void drop_boulders();
  void float_line() const;
  void watch_chicks();
  void lose(EventType how, std::size_t chick);
  void win();
  Mood mood_of(std::size_t chick) const;
  void report(EventType what, int piece = -1, Vec2 at = {}, int value = 0);

  Level level_;
  std::vector<Kind> kinds_;
  LevelBodies level_bodies_;
  std::vector<tumble::Event> events_;
  EnemyContext context_;
  std::deque<Enemy> enemies_;
  physics::Stroke line_;
  float ink_used_ = 0;
  int ticks_ = 0;
  int ticks_survived_ = 0;
  tumble::Outcome outcome_;
  /// The index of the chick's piece whose harm lost the level.
  std::optional<std::size_t> victim_;
};

}  // namespace chick
