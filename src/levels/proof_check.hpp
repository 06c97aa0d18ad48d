#pragma once

#include "levels/hill_climber.hpp"

namespace tumble {

/// `verify`, a few ticks at a time. The rules and the level must outlast it.
class ProofCheck {
 public:
  ProofCheck(const Rules& rules, const Level& level) : rules_(rules), level_(level) {}

  /// Plays one more tick. True once there is a verdict.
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

/// Whether a proof was made by an earlier simulation, or by earlier rules.
bool is_outdated(const Proof& proof, const Rules& rules);
/// The proof that a winning verdict was given for, marked as today's.
Proof winning_proof(const Rules& rules, const Proof& given, const Verdict& verdict);

}  // namespace tumble
