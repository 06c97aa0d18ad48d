#pragma once

#include <tumble/levels/proof.hpp>
#include "levels/checkpoints.hpp"

// What proofs and the solver share.
namespace tumble {

struct Played {
  Verdict verdict{};
  float promise = 0;
  /// The moves that were accepted before it ended.
  Moves moves{};
};

/// Plays moves on a fresh attempt, a few ticks at a time. The rules and the level must outlast it.
class Playthrough {
 public:
  /// With `forgiving`, a move that is refused is left out, and play goes on. With `prefix`, it
  /// resumes from that one's checkpoints and adds to them, which changes no result.
  Playthrough(const Rules& rules, const Level& level, Moves moves, bool forgiving,
              SharedPrefix* prefix = nullptr);

  /// Plays up to this many more ticks, besides those spent waiting. True once it is over.
  bool advance(int ticks);
  const Played& played() const { return played_; }
  /// Once it is over: how it fared as this proof, which may have no moves left over.
  Verdict verdict_as(const Proof& proof) const;

 private:
  bool is_playing() const { return attempt_->outcome().status == Outcome::playing; }
  void resume(const Level& level);
  void offer_checkpoint();
  void make(const Move& move);
  void judge(int deadline);

  const Rules& rules_;
  Moves moves_;
  bool forgiving_;
  SharedPrefix* prefix_;
  /// The last tick at which this play is that of the prefix.
  int shared_ticks_ = -1;
  std::size_t next_ = 0;
  /// Null once it is over.
  std::unique_ptr<Attempt> attempt_;
  Played played_;
};

/// The same, all at once.
Played play(const Rules& rules, const Level& level, const Moves& moves, bool forgiving,
            SharedPrefix* prefix = nullptr);
/// The moves, a little early or late or as a hand might copy them; the more so the greater
/// `number`.
Moves nudged(const Rules& rules, Moves moves, std::int64_t number);
/// `leeway`, and as a fraction, the share of the next larger shifts that still earn `stars`.
float fine_leeway(const Rules& rules, const Level& level, const Moves& moves, int stars,
                  SharedPrefix& prefix);
/// What the rules `propose` for the try with this number, in order of tick.
Moves proposal(const Rules& rules, const Level& level, const Moves& best, std::uint32_t seed,
               std::int64_t number);

}  // namespace tumble
