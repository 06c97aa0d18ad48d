#pragma once

#include "kit/rewindable_attempt.hpp"

namespace tumble::kit {

/// Turns the rewind button into steps back. A hold goes back for as long as it lasts, and a tap
/// goes back to a little before the last move.
class Rewinder {
 public:
  explicit Rewinder(RewindableAttempt& attempt) : attempt_(attempt) {}

  bool is_active() const { return is_held_ || goal_; }

  /// `late_ticks` have been played since the level was lost, and are skipped.
  void press(int late_ticks) {
    for (int i = 0; i < late_ticks; ++i) attempt_.step_back();
    // A tap during the last tap's glide goes on from where that would have ended.
    start_ = std::exchange(goal_, {}).value_or(attempt_.ticks());
    is_held_ = true;
    ticks_held_ = 0;
  }

  void release() {
    if (!std::exchange(is_held_, false) || ticks_held_ >= longest_tap) return;
    int last_move = 0;
    for (const Move& move : attempt_.moves())
      last_move = move.tick <= start_ ? move.tick : last_move;
    goal_ = std::max(0, last_move - ticks_before_move);
    glide_speed_ = held_speed + (attempt_.ticks() - *goal_) / ticks_to_glide;
  }

  void tick() {
    ++ticks_held_;
    for (int i = 0; i < (goal_ ? glide_speed_ : held_speed); ++i) {
      if ((goal_ && attempt_.ticks() <= *goal_) || !attempt_.step_back()) return goal_.reset();
    }
  }

 private:
  /// Speeds are in ticks of the attempt for each tick of the screen.
  static constexpr int held_speed = 2;
  static constexpr int longest_tap = 15;
  static constexpr int ticks_before_move = 45;
  static constexpr int ticks_to_glide = 24;

  RewindableAttempt& attempt_;
  bool is_held_ = false;
  int ticks_held_ = 0;
  /// The attempt's tick at the press.
  int start_ = 0;
  /// The tick to which a tap is gliding.
  std::optional<int> goal_;
  int glide_speed_ = 0;
};

}  // namespace tumble::kit
