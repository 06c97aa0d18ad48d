#pragma once

#include <tumble/kit/puzzle.hpp>

#include "kit/pose_history.hpp"
#include "levels/checkpoints.hpp"

namespace tumble::kit {

/// An attempt that can be rewound. It keeps the moves that were made, past poses and checkpoints.
class RewindableAttempt : public Play {
 public:
  RewindableAttempt(const Rules& rules, const Level& level);

  const Attempt& attempt() const override { return *attempt_; }
  std::optional<Refusal> apply(int type, std::vector<int> values) override;
  /// Applies the moves of `script` that are due now.
  void follow(const Moves& script);
  /// Plays one tick. Returns false, and plays nothing, if the attempt is waiting for a move.
  bool tick();

  /// Shows the poses of one tick earlier, without changing the attempt. Returns false at the start.
  /// An attempt that cannot be copied goes back only as far as `PoseHistory` reaches.
  bool step_back();
  /// Ends a rewind: restores the attempt to the tick that is shown, and drops the later moves.
  void resume();

  std::span<const PiecePose> poses() const { return poses_; }
  int ticks() const { return ticks_; }
  const Moves& moves() const { return moves_; }

 private:
  /// Replays from a checkpoint, and returns the attempt at the tick that is shown. With `records`,
  /// the poses on the way are added to `past_`.
  std::unique_ptr<Attempt> play_again(bool records);

  const Rules& rules_;
  const Level& level_;
  std::unique_ptr<Attempt> attempt_;
  Moves moves_;
  int ticks_ = 0;
  std::vector<PiecePose> poses_;
  PoseHistory past_;
  /// 256 checkpoints cover over half an hour. Any time before that is played again from the start.
  Checkpoints checkpoints_{256};
};

}  // namespace tumble::kit
