#pragma once

#include "runner/rules/tuning.hpp"

namespace runner {

using tumble::Cell;
using tumble::Vec2;

/// The runner's body, and the scrolling left edge of the screen that chases it. The game and the
/// course planner both use this class, so a player can clear whatever the planner can.
class RunnerBody {
 public:
  explicit RunnerBody(bool at_top_speed) : at_top_speed_(at_top_speed) {}

  void step(const tumble::physics::Mover::IsSolid& is_solid);

  int ticks() const { return ticks_; }
  /// Returns the scrolling speed, in px/s.
  float speed() const;
  /// These return the column at the left edge of the screen, and how many of its pixels have
  /// scrolled off.
  int first_column() const;
  float first_column_gone() const;
  /// Returns the position of the runner's feet, from the screen's left edge and from the floor.
  Vec2 feet() const;
  int column() const;
  int ticks_on_ground() const { return ticks_on_ground_; }

  tumble::physics::Mover mover{legs};

 private:
  /// Returns the scrolling speed in 64ths of a pixel a tick.
  int pace() const;

  bool at_top_speed_;
  int ticks_ = 0;
  int ticks_on_ground_ = 0;
  /// The distance scrolled, in 64ths of a pixel. It is an integer so that it never rounds.
  std::int64_t scroll_ = 0;
};

}  // namespace runner
