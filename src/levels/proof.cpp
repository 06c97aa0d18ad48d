#include <climits>

#include <tumble/core/format.hpp>

#include "levels/playthrough.hpp"

namespace tumble {
namespace {

Moves in_order(Moves moves) {
  std::stable_sort(moves.begin(), moves.end(),
                   [](const Move& a, const Move& b) { return a.tick < b.tick; });
  return moves;
}

Moves mistimed(Moves moves, std::size_t which, int ticks) {
  moves[which].tick = std::max(0, moves[which].tick + ticks);
  return in_order(std::move(moves));
}

}  // namespace

Playthrough::Playthrough(const Rules& rules, const Level& level, Moves moves, bool forgiving,
                         SharedPrefix* prefix)
    : rules_(rules), moves_(std::move(moves)), forgiving_(forgiving), prefix_(prefix) {
  if (!forgiving && !moves_.empty() && moves_.back().tick > rules.most_ticks) {
    played_.verdict.reason = formatted("it is longer than the limit of {} ticks", rules.most_ticks);
  } else if (prefix) {
    resume(level);
  } else {
    attempt_ = rules.start(level);
  }
}

void Playthrough::resume(const Level& level) {
  // Play ends `patience` ticks after the last move, so no later checkpoint may be used.
  int last_move = 0;
  for (const Move& move : moves_) {
    if (move.tick <= rules_.most_ticks) last_move = std::max(last_move, move.tick);
  }
  shared_ticks_ = std::min(prefix_->shared_ticks(moves_), last_move + rules_.patience);
  auto [tick, attempt] = prefix_->checkpoints.resume(rules_, level, shared_ticks_);
  attempt_ = std::move(attempt);
  played_.verdict.ticks = tick;
  for (; tick > 0 && next_ < moves_.size() && moves_[next_].tick < tick; ++next_)
    played_.moves.push_back(moves_[next_]);
  offer_checkpoint();
}

void Playthrough::offer_checkpoint() {
  if (played_.verdict.ticks <= shared_ticks_ && is_playing())
    prefix_->checkpoints.offer(played_.verdict.ticks, *attempt_);
}

bool Playthrough::advance(int ticks) {
  while (attempt_) {
    const bool has_move = next_ < moves_.size() && moves_[next_].tick <= rules_.most_ticks;
    const int deadline = (played_.moves.empty() ? 0 : played_.moves.back().tick) + rules_.patience;
    const int due = has_move ? moves_[next_].tick : deadline;
    while (played_.verdict.ticks < due && is_playing()) {
      if (!attempt_->is_waiting() && ticks-- <= 0) return false;
      attempt_->tick();
      ++played_.verdict.ticks;
      offer_checkpoint();
    }
    has_move&& is_playing() ? make(moves_[next_++]) : judge(deadline);
  }
  return true;
}

void Playthrough::make(const Move& move) {
  const auto refusal =
      move.tick < played_.verdict.ticks ? Refusal{"it is out of order"} : attempt_->apply(move);
  if (!refusal) played_.moves.push_back(move);
  if (!refusal || forgiving_) return;
  played_.verdict.reason = formatted("move {}, at tick {}, is refused: {}",
                                     played_.moves.size() + 1, move.tick, refusal->reason);
  attempt_.reset();
}

void Playthrough::judge(int deadline) {
  auto& [outcome, ticks, reason, mended] = played_.verdict;
  outcome = attempt_->outcome();
  // A win after the deadline does not count. It can happen while waiting for a move that is then
  // skipped, but a replay of the accepted moves would have stopped before it.
  if (ticks > deadline && outcome.status == Outcome::won) outcome.status = Outcome::playing;
  played_.promise = attempt_->promise();
  if (outcome.status == Outcome::lost) reason = formatted("the level is lost at tick {}", ticks);
  if (outcome.status == Outcome::playing)
    reason = formatted("the level is not won by tick {}", deadline);
  attempt_.reset();
}

Verdict Playthrough::verdict_as(const Proof& proof) const {
  Verdict verdict = played_.verdict;
  if (const std::size_t made = played_.moves.size(); verdict.won() && made < proof.moves.size())
    verdict = {{}, verdict.ticks, formatted("move {} comes after the level is over", made + 1)};
  if (!verdict.won() && proof.version != rules_.version) {
    verdict.reason += formatted("; the proof is for version {} of the rules, and this is {}",
                                proof.version, rules_.version);
  } else if (!verdict.won() && proof.simulation != simulation_version) {
    verdict.reason += formatted("; the proof is for version {} of the simulation, and this is {}",
                                proof.simulation, simulation_version);
  }
  return verdict;
}

PlayResult play(const Rules& rules, const Level& level, const Moves& moves, bool forgiving,
                SharedPrefix* prefix) {
  Playthrough playthrough{rules, level, moves, forgiving, prefix};
  playthrough.advance(INT_MAX);
  return playthrough.played();
}

Moves proposal(const Rules& rules, const Level& level, const Moves& best, std::uint32_t seed,
               std::int64_t number) {
  Random random{(std::uint64_t{seed} << 40U) + static_cast<std::uint64_t>(number)};
  return in_order(rules.propose(level, best, random));
}

Verdict replay(const Rules& rules, const Level& level, const Moves& moves) {
  return play(rules, level, moves, false).verdict;
}

Moves nudged(const Rules& rules, Moves moves, std::int64_t number) {
  Random random{static_cast<std::uint64_t>(number)};
  const int size = 1 + static_cast<int>(std::sqrt(static_cast<double>(number)) / 2);
  if (rules.slip) return rules.slip(moves, size, random);
  // When a move is shifted early or late, the later moves usually shift with it.
  int shift = 0;
  for (Move& move : moves) {
    if (random.chance(0.5F))
      shift = (random.chance(0.7F) ? shift : 0) + random.integer(-size, size);
    move.tick = static_cast<int>(
        std::clamp<std::int64_t>(std::int64_t{move.tick} + shift, 0, rules.most_ticks));
  }
  return in_order(std::move(moves));
}

float fine_leeway(const Rules& rules, const Level& level, const Moves& moves, int stars,
                  SharedPrefix& prefix) {
  prefix.follow(moves);
  constexpr std::size_t slipped_copies = 3;
  const std::size_t copies = rules.slip ? slipped_copies : 2 * moves.size();
  Random hand;
  for (int shift = 1; shift <= most_leeway; ++shift) {
    std::size_t missed = 0;
    for (std::size_t i = 0; i < copies; ++i) {
      const Moves copy = rules.slip ? rules.slip(moves, shift, hand)
                                    : mistimed(moves, i / 2, i % 2 == 0 ? shift : -shift);
      const Verdict verdict = play(rules, level, copy, false, &prefix).verdict;
      missed += verdict.won() && verdict.outcome.stars >= stars ? 0 : 1;
    }
    if (missed > 0)
      return static_cast<float>(shift) - static_cast<float>(missed) / static_cast<float>(copies);
  }
  return most_leeway;
}

int leeway(const Rules& rules, const Level& level, const Moves& moves) {
  const Verdict verdict = replay(rules, level, moves);
  if (!verdict.won()) return 0;
  SharedPrefix prefix;
  return static_cast<int>(fine_leeway(rules, level, moves, verdict.outcome.stars, prefix));
}

}  // namespace tumble
