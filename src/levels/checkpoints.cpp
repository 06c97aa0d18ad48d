#include "levels/checkpoints.hpp"

#include <climits>

namespace tumble {
namespace {

/// Checkpoints are taken every `near_spacing` ticks. Those older than `recent_ticks` are thinned to
/// one every `far_spacing` ticks.
constexpr int near_spacing = 32;
constexpr int far_spacing = 512;
constexpr int recent_ticks = 512;

}  // namespace

void Checkpoints::offer(int tick, const Attempt& attempt) {
  if (tick % near_spacing != 0 || (!kept_.empty() && kept_.back().tick >= tick)) return;
  std::unique_ptr<Attempt> copy = attempt.copy();
  if (!copy) return;
  std::erase_if(kept_, [tick](const Checkpoint& each) {
    return each.tick < tick - recent_ticks && each.tick % far_spacing != 0;
  });
  if (kept_.size() == most_) kept_.erase(kept_.begin() + 1);
  kept_.push_back({tick, std::move(copy)});
}

Checkpoints::Checkpoint Checkpoints::resume(const Rules& rules, const Level& level,
                                            int tick) const {
  const auto found = std::find_if(kept_.rbegin(), kept_.rend(),
                                  [tick](const Checkpoint& each) { return each.tick <= tick; });
  if (found == kept_.rend()) return {0, rules.start(level)};
  return {found->tick, found->attempt->copy()};
}

void Checkpoints::drop_after(int tick) {
  while (!kept_.empty() && kept_.back().tick > tick) kept_.pop_back();
}

void SharedPrefix::follow(const Moves& next) {
  checkpoints.drop_after(shared_ticks(next));
  moves = next;
}

int SharedPrefix::shared_ticks(const Moves& other) const {
  const auto [own_rest, other_rest] =
      std::mismatch(moves.begin(), moves.end(), other.begin(), other.end());
  int ticks = own_rest == moves.end() ? INT_MAX : own_rest->tick;
  for (auto move = other_rest; move != other.end(); ++move) ticks = std::min(ticks, move->tick);
  return ticks;
}

}  // namespace tumble
