#include "kit/editor/prover.hpp"

#include <tumble/core/time.hpp>

#include "kit/workshop/checking.hpp"
#include "levels/proof_check.hpp"

namespace tumble::kit {
namespace {

constexpr int longest_search = 45 * ticks_per_second;

}  // namespace

struct Prover::Hunt {
  Hunt(const Rules& rules, Level given, std::uint32_t seed)
      : level(std::move(given)), search(rules, level, seed) {}

  Level level;
  Search search;
};

std::int64_t Prover::tries() const { return hunt_ ? hunt_->search.tries() : 0; }

void Prover::tick() {
  if (job_.active() && !plays_alike(level_, bench_.level())) {
    job_.cancel();
    bench_.claims.clear();
    bench_.wants_search = false;
  }
  if (is_searching() && ++ticks_searched_ > longest_search) stop_search();
  if (job_.active()) return;
  hunt_.reset();
  if (bench_.claims.empty() && !bench_.wants_search) return;
  level_ = bench_.level();
  if (bench_.fault()) {
    bench_.claims.clear();
    bench_.wants_search = false;
  } else if (!bench_.claims.empty()) {
    check(bench_.claims.front());
  } else {
    search();
  }
}

void Prover::check(const Proof& claim) {
  level_.proof = claim;
  job_ =
      check_proof(parts_.scene, bench_.craft.rules, level_, [this, claim](const Verdict& verdict) {
        if (!plays_alike(level_, bench_.level())) return bench_.claims.clear();
        bench_.claims.erase(bench_.claims.begin());
        if (!verdict.won()) {
          bench_.notice = "That win is no proof: " + verdict.reason;
          return;
        }
        if (!bench_.draft.stars() && bench_.level().proof != claim)
          parts_.play(parts_.theme.star_sound);
        bench_.offer(winning_proof(bench_.craft.rules, claim, verdict), verdict.outcome.stars);
      });
}

void Prover::search() {
  const Rules& rules = bench_.craft.rules;
  bench_.wants_search = rules.propose != nullptr;
  if (!rules.propose) return;
  level_.proof.reset();
  ticks_searched_ = 0;
  hunt_ = std::make_shared<Hunt>(rules, level_, parts_.game.random().bits() >> 8U);
  const auto step = [hunt = hunt_] {
    hunt->search.advance(1);
    return hunt->search.is_finished();
  };
  job_ = add_proving_job(parts_.scene, rules.patience, step, [this] { stop_search(); });
}

void Prover::stop_search() {
  const bool was_patient = ticks_searched_ > longest_search;
  const std::size_t claims = bench_.claims.size();
  leave();
  bench_.wants_search = false;
  if (bench_.claims.size() > claims) bench_.notice = "Found a solution";
  if (bench_.claims.size() == claims && was_patient)
    bench_.notice = "No solution was found, but there may still be one";
}

void Prover::leave() {
  const std::shared_ptr<Hunt> hunt = std::exchange(hunt_, nullptr);
  if (!hunt) return;
  job_.cancel();
  const std::optional<Played>& best = hunt->search.best();
  if (!best || !plays_alike(level_, bench_.level())) return;
  bench_.claim(best->moves);
  bench_.wants_search = false;
}

}  // namespace tumble::kit
