#include "levels/search.hpp"

namespace tumble {
namespace {

/// How many tries a climb may go without getting higher.
constexpr int patience = 100;
/// How many tries only nudge the moves that once won. The climbs go on from the best of those.
constexpr int nudging_tries = 96;
constexpr float win_bonus = 0.1F;
/// How long it looks for more stars after a win.
constexpr std::int64_t ticks_of_ambition = 60'000;

}  // namespace

void Search::advance(int ticks) {
  if (is_finished()) return;
  if (!trying_) trying_.emplace(rules_, level_, next_moves(), !untrimmed_);
  if (best_) ticks_since_win_ += ticks;
  if (!trying_->advance(ticks)) return;
  weigh(trying_->played());
  trying_.reset();
}

Moves Search::next_moves() {
  if (untrimmed_ && best_) {
    Moves fewer = best_->moves;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(*untrimmed_ - 1));
    return fewer;
  }
  if (!once_won_.empty() && tries_ < nudging_tries) return nudged(rules_, once_won_, tries_);
  if (++climb().idle_tries > patience) climb() = {};
  return proposal(rules_, level_, climb().moves, seed_, tries_);
}

void Search::weigh(const Played& played) {
  const auto stars_of = [](const Played& of) {
    return of.verdict.won() ? of.verdict.outcome.stars : -1;
  };
  const int gain = stars_of(played) - (best_ ? stars_of(*best_) : -1);
  if (gain > 0 || (untrimmed_ && gain == 0)) best_ = played;
  if (untrimmed_ && best_) {
    untrimmed_ = std::min(*untrimmed_ - 1, best_->moves.size());
    return;
  }
  const float height = played.promise + (played.verdict.won() ? win_bonus : 0);
  if (Climb& now = climb(); height >= now.height)
    now = {played.moves, height, height > now.height ? 0 : now.idle_tries};
  ++tries_;
  if (best_ &&
      (stars_of(*best_) == 3 || best_->promise >= 1 || ticks_since_win_ > ticks_of_ambition))
    untrimmed_ = best_->moves.size();
}

}  // namespace tumble
