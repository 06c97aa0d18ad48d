#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble {

/// Copies of an attempt at some of its ticks, from which play can resume. The latest lie close
/// together, and older ones further apart. It stays empty if the attempt cannot be copied.
class Checkpoints {
 public:
  /// An attempt after `tick` ticks, before any move of that tick.
  struct Checkpoint {
    int tick;
    std::unique_ptr<Attempt> attempt;
  };

  /// Past `most` checkpoints, the oldest is dropped.
  explicit Checkpoints(std::size_t most) : most_(most) {}

  /// Copies the attempt if a checkpoint is due at this tick.
  void offer(int tick, const Attempt& attempt);
  /// Returns a copy of the latest checkpoint at or before `tick`, or else a fresh attempt.
  Checkpoint resume(const Rules& rules, const Level& level, int tick) const;
  bool has_any_up_to(int tick) const { return !kept_.empty() && kept_.front().tick <= tick; }
  void drop_after(int tick);

 private:
  std::size_t most_;
  std::vector<Checkpoint> kept_;
};

/// Checkpoints along one list of moves, which spare playing again what other lists share with it.
struct SharedPrefix {
  /// Goes over to other moves, all of which the rules accept, and keeps what holds for them too.
  void follow(const Moves& next);
  /// Returns the tick up to which play of `other` is the same as play of `moves`.
  int shared_ticks(const Moves& other) const;

  Moves moves{};
  Checkpoints checkpoints{32};
};

}  // namespace tumble
