#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble {

/// How some moves fared when they were played.
struct Verdict {
  Outcome outcome{};
  /// How many were played.
  int ticks = 0;
  /// Why they did not win, in words for a person; empty if they did.
  std::string reason{};
  /// From `verify`: the proof that won, if the level's own was outdated and did not.
  std::optional<Proof> mended{};

  bool won() const { return outcome.status == Outcome::won; }
};

/// Plays the moves on a fresh attempt, and then waits as long as the rules' `patience`. A move that
/// is refused ends it.
Verdict replay(const Rules& rules, const Level& level, const Moves& moves);
/// The same for a level's own proof, whatever version of the rules that claims. It may have no
/// moves left over. If it is from an earlier simulation or earlier rules, and no longer wins, the
/// solver starts from its moves to mend it, for a fixed number of tries that can take seconds.
Verdict verify(const Rules& rules, const Level& level);

/// Leeway is measured no further than this.
inline constexpr int most_leeway = 8;
/// By how many ticks any one of some winning moves may be early or late, and still earn as many
/// stars; or if the rules can `slip`, by how many pixels a copy of them may be off.
int leeway(const Rules& rules, const Level& level, const Moves& moves);

}  // namespace tumble
