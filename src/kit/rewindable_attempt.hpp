#pragma once

#include <tumble/kit/puzzle.hpp>

#include "kit/past_poses.hpp"
#include "levels/checkpoints.hpp"

namespace tumble::kit {

/// An attempt with its past: the moves that were made, and how it looked.
class RewindableAttempt : public Play {
 public:
  RewindableAttempt(const Rules& rules, const Level& level);

  const Attempt& attempt() const override { return *attempt_; }
  std::optional<Refusal> apply(int type, std::vector<int> values) override;
  /// Makes those of the moves that are due now.
  void follow(const Moves& script);
  /// False if the attempt is waiting for a move, which takes none of its time.
  bool tick();

  /// Shows the poses of one tick earlier, and leaves the attempt as it is. Returns false at the
  /// start, or if the attempt cannot be copied, after a minute or more.
  bool step_back();
  /// Makes the attempt as it was at the tick that shows, from its last checkpoint before that.
  void resume();

  std::span<const PiecePose> poses() const { return poses_; }
  int ticks() const { return ticks_; }
  const Moves& moves() const { return moves_; }

 private:
  /// Returns the attempt as it was at the tick that shows. With `records`, the poses on the way
  /// there from its checkpoint are added to the past.
  std::unique_ptr<Attempt> play_again(bool records);

  const Rules& rules_;
  const Level& level_;
  std::unique_ptr<Attempt> attempt_;
  Moves moves_;
  int ticks_ = 0;
  std::vector<PiecePose> poses_;
  PastPoses past_;
  /// This many reach back for over half an hour.
  Checkpoints checkpoints_{256};
};

}  // namespace tumble::kit
