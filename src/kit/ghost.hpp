#pragma once

#include "kit/puzzle_state.hpp"
#include "kit/rewindable_attempt.hpp"

namespace tumble::kit {

/// Plays a level's proof as a ghost over the real level, for a hint or a lesson.
class Ghost {
 public:
  Ghost(const Puzzle::State& puzzle, Scene& scene, const Level& level, bool repeats)
      : moves_(level.proof.value().moves),
        node_(scene.group({.tag = "ghost", .z = 1})),
        view_(puzzle.def.view({scene, level, node_, true})),
        last_tick_(moves_.empty() ? 0 : moves_.back().tick) {
    // With no attempt to win, a ghost that is to repeat ends soon after its last move.
    last_tick_ += repeats && view_->only_mimes() ? ticks_to_repeat : puzzle.rules.patience;
    if (!view_->only_mimes()) view_->show(attempt_.emplace(puzzle.rules, level).poses());
  }
  Ghost(const Ghost&) = delete;
  Ghost& operator=(const Ghost&) = delete;
  ~Ghost() { node_.remove(); }

  void tick() {
    ticks_ = attempt_ ? advance(*attempt_) : ticks_ + 1;
    mime();
  }

  void mime() {
    for (const Move& move : moves_) view_->mime(move, move.tick - ticks_);
  }

  bool is_done() const { return ticks_ >= last_tick_; }

 private:
  static constexpr int ticks_to_linger = 45;
  static constexpr int ticks_to_repeat = 120;

  /// Plays and shows one tick, and returns how many the attempt has had.
  int advance(RewindableAttempt& attempt) {
    attempt.follow(moves_);
    attempt.tick();
    if (attempt.attempt().outcome().status != Outcome::playing)
      last_tick_ = std::min(last_tick_, attempt.ticks() + ticks_to_linger);
    view_->show(attempt.poses());
    return attempt.ticks();
  }

  const Moves& moves_;
  std::optional<RewindableAttempt> attempt_;
  Node node_;
  std::unique_ptr<View> view_;
  int ticks_ = 0;
  int last_tick_;
};

}  // namespace tumble::kit
