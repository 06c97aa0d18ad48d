#include "kit/rewindable_attempt.hpp"

namespace tumble::kit {

RewindableAttempt::RewindableAttempt(const Rules& rules, const Level& level)
    : rules_(rules), level_(level), attempt_(rules.start(level)), poses_(attempt_->poses()) {
  checkpoints_.offer(0, *attempt_);
}

std::optional<Refusal> RewindableAttempt::apply(int type, std::vector<int> values) {
  if (attempt_->outcome().status != Outcome::playing) return Refusal{"the level is over"};
  Move move{ticks_, type, std::move(values)};
  auto refusal = attempt_->apply(move);
  if (!refusal) moves_.push_back(std::move(move));
  return refusal;
}

void RewindableAttempt::follow(const Moves& script) {
  for (const Move& move : script) {
    if (move.tick == ticks_ || (move.tick > ticks_ && attempt_->is_waiting()))
      apply(move.type, move.values);
  }
}

bool RewindableAttempt::tick() {
  if (attempt_->is_waiting()) return false;
  attempt_->tick();
  ++ticks_;
  past_.push(poses_);
  attempt_->pose(poses_);
  checkpoints_.offer(ticks_, *attempt_);
  return true;
}

bool RewindableAttempt::step_back() {
  if (past_.empty() && checkpoints_.has_any_up_to(ticks_ - 1)) play_again(true);
  if (!past_.pop(poses_)) return false;
  --ticks_;
  return true;
}

void RewindableAttempt::resume() {
  std::erase_if(moves_, [this](const Move& move) { return move.tick >= ticks_; });
  checkpoints_.drop_after(ticks_);
  attempt_ = play_again(false);
}

std::unique_ptr<Attempt> RewindableAttempt::play_again(bool records) {
  auto [first, attempt] = checkpoints_.resume(rules_, level_, records ? ticks_ - 1 : ticks_);
  auto next = std::partition_point(moves_.begin(), moves_.end(),
                                   [first = first](const Move& move) { return move.tick < first; });
  std::vector<PiecePose> poses;
  for (int tick = first; tick < ticks_; ++tick) {
    if (records) {
      attempt->pose(poses);
      past_.push(poses);
    }
    for (; next != moves_.end() && next->tick == tick; ++next) attempt->apply(*next);
    attempt->tick();
  }
  return std::move(attempt);
}

}  // namespace tumble::kit
