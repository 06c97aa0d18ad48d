#pragma once

#include <tumble/levels/rules.hpp>

#include "runner/rules/course.hpp"

namespace runner {

/// Of a level, in tiles.
inline constexpr int shortest_distance = 10;
inline constexpr int longest_distance = 2000;

const tumble::Rules& rules();
CourseDef course_of(const tumble::Level& level);

/// The two moves, which take turns.
enum MoveKind { press, release };

/// An event's place is from the left edge. `took` has the `Prize` as its value.
enum class Happened { jumped, landed, bumped, took, smashed, rescued, lost, finished };

/// One run along a course. A copy goes its own way along the same one.
class Run : public tumble::Attempt {
 public:
  /// Without `powers`, only coins can be picked up.
  explicit Run(std::shared_ptr<Course> course, bool powers = true);

  std::optional<tumble::Refusal> apply(const tumble::Move& move) override;
  void tick() override;
  std::span<const tumble::Event> events() const override {
    return std::span{events_}.first(event_count_);
  }
  tumble::Outcome outcome() const override { return outcome_; }
  float promise() const override;
  std::unique_ptr<Attempt> copy() const override { return std::make_unique<Run>(*this); }

  const Sprinter& sprinter() const { return sprinter_; }
  /// One within 50 of the left edge, without what has been taken or smashed.
  Column column(int index) const;
  /// In tiles.
  int distance() const { return distance_; }
  int coins() const { return coins_; }
  /// How many times it has run into a wall.
  int bumps() const { return bumps_; }
  bool is_held() const { return is_held_; }
  /// The share of its time that a power has left. A shield has all of it until it is used.
  float power(Prize prize) const;

 private:
  void move();
  void use_shield();
  void take_prizes();
  void judge();
  void report(Happened what, Vec2 at, int value = 0);

  std::shared_ptr<Course> course_;
  Sprinter sprinter_;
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
  /// A bit for each of the 64 columns round the screen, by its index.
  std::uint64_t taken_ = 0;
  std::uint64_t smashed_ = 0;
  std::array<tumble::Event, 16> events_{};
  std::size_t event_count_ = 0;
  tumble::Outcome outcome_;
};

}  // namespace runner
