#pragma once

#include "levels/hill_climber.hpp"

namespace tumble {

/// Verifies a level's proof as `verify` does, but one tick at a time. The rules and the level must
/// outlast it.
class ProofCheck {
 public:
  ProofCheck(const Rules& rules, const Level& level) : rules_(rules), level_(level) {}

  /// Plays one more tick. Returns true once there is a verdict.
  bool advance();
  const Verdict& verdict() const { return verdict_; }

 private:
  bool mend();

  const Rules& rules_;
  const Level& level_;
  std::optional<Playthrough> replay_;
  std::optional<HillClimber> mending_;
  int ticks_of_mending_ = 0;
  Verdict verdict_;
};

/// Returns whether a proof was made with an earlier version of the simulation or of the rules.
bool is_outdated(const Proof& proof, const Rules& rules);
/// Returns the proof that earned a winning verdict, marked with the current versions. That is the
/// mended proof if there is one, or else `given`.
Proof winning_proof(const Rules& rules, const Proof& given, const Verdict& verdict);

}  // namespace tumble
