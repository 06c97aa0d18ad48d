#pragma once

#include "runner/rules/run.hpp"

namespace runner {

/// A computer player that makes the jumps with which the course generator checked the course.
class Bot {
 public:
  /// Returns the move that is due at this tick, if any. Call it for every tick, in order.
  std::optional<MoveKind> move_at(Course& course, int tick) {
    const Jump jump = course.jump(next_);
    if (tick == jump.tick) return press;
    if (tick < jump.tick + jump.hold) return std::nullopt;
    ++next_;
    return release;
  }

 private:
  int next_ = 0;
};

}  // namespace runner
