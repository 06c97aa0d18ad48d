#pragma once

#include "kit/puzzle_state.hpp"
#include "kit/rewindable_attempt.hpp"

namespace tumble::kit {

/// Plays a level's proof as a ghost over the real level, for a hint or a lesson.
class Ghost {
 public:
  Ghost(const Puzzle::State& puzzle, Scene& scene, const Level& level)
      : moves_(level.proof.value().moves),
        attempt_(puzzle.rules, level),
        node_(scene.group({.tag = "ghost", .z = 1})),
        view_(puzzle.def.view({scene, level, node_, true})),
        last_tick_((moves_.empty() ? 0 : moves_.back().tick) + puzzle.rules.patience) {
    view_->show(attempt_.poses());
  }
  Ghost(const Ghost&) = delete;
  Ghost& operator=(const Ghost&) = delete;
  ~Ghost() { node_.remove(); }

  void tick() {
    attempt_.follow(moves_);
    attempt_.tick();
    if (attempt_.attempt().outcome().status != Outcome::playing)
      last_tick_ = std::min(last_tick_, attempt_.ticks() + ticks_to_linger);
    view_->show(attempt_.poses());
    mime();
  }

  void mime() {
    for (const Move& move : moves_) view_->mime(move, move.tick - attempt_.ticks());
  }

  bool is_done() const { return attempt_.ticks() >= last_tick_; }

 private:
  static constexpr int ticks_to_linger = 45;

  const Moves& moves_;
  RewindableAttempt attempt_;
  Node node_;
  std::unique_ptr<View> view_;
  int last_tick_;
};

}  // namespace tumble::kit
