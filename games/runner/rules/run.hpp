#pragma once

#include <tumble/levels/rules.hpp>

#include "runner/rules/course.hpp"

namespace runner {

/// The limits on a level's length, in tiles.
inline constexpr int shortest_distance = 10;
inline constexpr int longest_distance = 2000;

const tumble::Rules& rules();
CourseDef course_of(const tumble::Level& level);

/// The two moves, which must alternate: pressing the jump button and releasing it.
enum MoveKind { press, release };

/// The types of the runner's events. An event's x is measured from the left edge of the screen. The
/// value of `took` is the `Pickup`.
enum class EventType { jumped, landed, bumped, took, smashed, rescued, lost, finished };

/// One run along a course. A copy plays on independently, but shares the course.
class Run : public tumble::Attempt {
 public:
  /// If `powers` is false, power-ups are ignored and only coins can be picked up.
  explicit Run(std::shared_ptr<Course> course, bool powers = true);

  std::optional<tumble::Refusal> apply(const tumble::Move& move) override;
  void tick() override;
  std::span<const tumble::Event> events() const override {
    return std::span{events_}.first(event_count_);
  }
  tumble::Outcome outcome() const override { return outcome_; }
  float promise() const override;
  std::unique_ptr<Attempt> copy() const override { return std::make_unique<Run>(*this); }

  const RunnerBody& sprinter() const { return sprinter_; }
  /// Returns a column without the prize that was taken or the blocks that were smashed. It must be
  /// within 50 columns of the left edge of the screen.
  Column column(int index) const;
  /// Returns the distance run so far, in tiles.
  int distance() const { return distance_; }
  int coins() const { return coins_; }
  /// Returns how many times the runner has run into a wall.
  int bumps() const { return bumps_; }
  bool is_held() const { return is_held_; }
  /// Returns the share of a power-up's time that is left. A shield stays at 1 until it is first
  /// used.
  float power(Pickup prize) const;

 private:
  void move();
  void use_shield();
  void take_prizes();
  void judge();
  void report(EventType what, Vec2 at, int value = 0);

  std::shared_ptr<Course> course_;
  RunnerBody sprinter_;
  bool powers_;
  bool is_held_ = false;
  bool is_being_rescued_ = false;
  int shield_ticks_ = 0;
  int magnet_ticks_ = 0;
  int double_jump_ticks_ = 0;
  int distance_ = 0;
  int coins_ = 0;
  int coins_missed_ = 0;
  int bumps_ = 0;
  /// Bit masks of the columns whose prize was taken or whose blocks were smashed. They cover the 64
  /// columns round the screen, by index modulo 64.
  std::uint64_t taken_ = 0;
  std::uint64_t smashed_ = 0;
  std::array<tumble::Event, 16> events_{};
  std::size_t event_count_ = 0;
  tumble::Outcome outcome_;
};

}  // namespace runner
