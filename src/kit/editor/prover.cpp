#include "kit/editor/prover.hpp"

#include <tumble/core/time.hpp>

#include "kit/workshop/proof_jobs.hpp"
#include "levels/proof_check.hpp"

namespace tumble::kit {
namespace {

constexpr int longest_search = 45 * ticks_per_second;
/// How many more ticks the search plays after its first win, looking for more stars.
constexpr int ticks_of_ambition = 60'000;

}  // namespace

struct Prover::RunningSearch {
  RunningSearch(const Rules& rules, Level given, std::uint32_t seed)
      : level(std::move(given)), climber(rules, level, {.seed = seed}) {}

  /// Plays one tick. Returns true once there is a win, and no use in looking for a better one.
  bool advance() {
    climber.advance(1);
    const Win* win = climber.best();
    return win &&
           (win->stars() == 3 || win->has_full_score() || ++ticks_since_win > ticks_of_ambition);
  }

  Level level;
  HillClimber climber;
  int ticks_since_win = 0;
};

std::int64_t Prover::tries() const { return search_ ? search_->climber.tries() : 0; }

void Prover::tick() {
  if (job_.active() && !plays_alike(level_, editor_.level())) {
    job_.cancel();
    editor_.claims.clear();
    editor_.wants_search = false;
  }
  if (is_searching() && ++ticks_searched_ > longest_search) stop_search();
  if (job_.active()) return;
  search_.reset();
  if (editor_.claims.empty() && !editor_.wants_search) return;
  level_ = editor_.level();
  if (editor_.fault()) {
    editor_.claims.clear();
    editor_.wants_search = false;
  } else if (!editor_.claims.empty()) {
    check(editor_.claims.front());
  } else {
    search();
  }
}

void Prover::check(const Proof& claim) {
  level_.proof = claim;
  job_ = check_proof(ui_.scene, editor_.workshop_game.rules, level_,
                     [this, claim](const Verdict& verdict) {
                       if (!plays_alike(level_, editor_.level())) return editor_.claims.clear();
                       editor_.claims.erase(editor_.claims.begin());
                       if (!verdict.won()) {
                         editor_.notice = "That win is no proof: " + verdict.reason;
                         return;
                       }
                       if (!editor_.draft.stars() && editor_.level().proof != claim)
                         ui_.play(ui_.theme.star_sound);
                       editor_.offer(winning_proof(editor_.workshop_game.rules, claim, verdict),
                                     verdict.outcome.stars);
                     });
}

void Prover::search() {
  const Rules& rules = editor_.workshop_game.rules;
  editor_.wants_search = rules.propose != nullptr;
  if (!rules.propose) return;
  level_.proof.reset();
  ticks_searched_ = 0;
  search_ = std::make_shared<RunningSearch>(rules, level_, ui_.game.random().bits() >> 8U);
  const auto step = [search = search_] { return search->advance(); };
  job_ = add_proving_job(ui_.scene, rules.patience, step, [this] { stop_search(); });
}

void Prover::stop_search() {
  const bool was_patient = ticks_searched_ > longest_search;
  const std::size_t claims = editor_.claims.size();
  leave();
  editor_.wants_search = false;
  if (editor_.claims.size() > claims) editor_.notice = "Found a solution";
  if (editor_.claims.size() == claims && was_patient)
    editor_.notice = "No solution was found, but there may still be one";
}

void Prover::leave() {
  const std::shared_ptr<RunningSearch> search = std::exchange(search_, nullptr);
  if (!search) return;
  job_.cancel();
  const Win* best = search->climber.best();
  if (!best || !plays_alike(level_, editor_.level())) return;
  editor_.claim(best->played.moves);
  editor_.wants_search = false;
}

}  // namespace tumble::kit
