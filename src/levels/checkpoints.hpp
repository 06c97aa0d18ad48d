#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble {

/// Copies of an attempt at some of its ticks, from which play can resume. The latest lie close
/// together, and older ones further apart. It stays empty if the attempt cannot be copied.
class Checkpoints {
 public:
  /// A copy of an attempt after `tick` ticks, before any move of that tick.
  struct Checkpoint {
    int tick;
    std::unique_ptr<Attempt> attempt;
  };

  /// Keeps at most `most` checkpoints, which must be two or more. To make room, it drops the oldest
  /// but the first.
  explicit Checkpoints(std::size_t most) : most_(most) {}

  /// Copies the attempt if a checkpoint is due at this tick.
  void offer(int tick, const Attempt& attempt);
  /// Returns a copy of the latest checkpoint at or before `tick`, or else a fresh attempt at tick
  /// 0.
  Checkpoint resume(const Rules& rules, const Level& level, int tick) const;
  bool has_any_up_to(int tick) const { return !kept_.empty() && kept_.front().tick <= tick; }
  void drop_after(int tick);

 private:
  std::size_t most_;
  std::vector<Checkpoint> kept_;
};

/// Checkpoints along one list of moves. Another list that starts with the same moves can resume
/// from them, instead of replaying that shared start.
struct SharedPrefix {
  /// Switches to another list of moves, and drops the checkpoints that are not valid for it. The
  /// rules must accept every move in `next`.
  void follow(const Moves& next);
  /// Returns the tick up to which play of `other` is the same as play of `moves`.
  int shared_ticks(const Moves& other) const;

  Moves moves{};
  Checkpoints checkpoints{32};
};

}  // namespace tumble
