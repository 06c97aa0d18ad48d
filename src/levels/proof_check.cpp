#include "levels/proof_check.hpp"

#include <tumble/core/format.hpp>

namespace tumble {
namespace {

// Mending a proof stops at whichever limit comes first. Neither is a time, so every device agrees.
constexpr int most_mending_tries = 2000;
constexpr int most_mending_ticks = 600'000;

}  // namespace

bool is_outdated(const Proof& proof, const Rules& rules) {
  return proof.simulation < simulation_version || proof.version < rules.version;
}

Proof winning_proof(const Rules& rules, const Proof& given, const Verdict& verdict) {
  return verdict.mended.value_or(Proof{rules.version, given.moves});
}

bool ProofCheck::advance() {
  if (!level_.proof) {
    verdict_.reason = "it has no proof";
    return true;
  }
  if (mending_) return mend();
  const Proof& proof = *level_.proof;
  if (!replay_) replay_.emplace(rules_, level_, proof.moves, false);
  if (!replay_->advance(1)) return false;
  verdict_ = replay_->verdict_as(proof);
  if (verdict_.won() || !is_outdated(proof, rules_) || !rules_.propose) return true;
  mending_.emplace(rules_, level_,
                   HillClimberDef{.polish = HillClimberDef::none, .outdated_moves = proof.moves});
  return false;
}

bool ProofCheck::mend() {
  mending_->advance(1);
  if (const Win* win = mending_->best()) {
    verdict_ = win->played.verdict;
    verdict_.mended = Proof{rules_.version, win->played.moves};
    return true;
  }
  if (++ticks_of_mending_ < most_mending_ticks && mending_->tries() < most_mending_tries)
    return false;
  verdict_.reason += formatted("; {} tries found no win to mend it with", mending_->tries());
  return true;
}

Verdict verify(const Rules& rules, const Level& level) {
  ProofCheck check{rules, level};
  while (!check.advance()) {
  }
  return check.verdict();
}

}  // namespace tumble
