#pragma once

#include <tumble/levels/proof.hpp>
#include "levels/checkpoints.hpp"

// Functions that play lists of moves, shared by proof checking and the solver.
namespace tumble {

/// The result of playing a list of moves.
struct PlayResult {
  Verdict verdict{};
  float promise = 0;
  /// The moves that the rules accepted before play ended.
  Moves moves{};
};

/// Plays moves on a fresh attempt, a few ticks at a time. The rules and the level must outlast it.
class Playthrough {
 public:
  /// With `forgiving`, a refused move is skipped and play goes on. With `prefix`, play resumes from
  /// the prefix's checkpoints and adds to them, which does not change the result.
  Playthrough(const Rules& rules, const Level& level, Moves moves, bool forgiving,
              SharedPrefix* prefix = nullptr);

  /// Plays up to this many more ticks, not counting those in which the attempt waits for a move.
  /// Returns true once play is over.
  bool advance(int ticks);
  const PlayResult& played() const { return played_; }
  /// Returns the verdict on `proof`, once play is over. A win with moves left over does not count.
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
  /// The last tick up to which this playthrough matches the prefix's, or -1 with no prefix.
  int shared_ticks_ = -1;
  std::size_t next_ = 0;
  /// The attempt that is being played. It is null once play is over.
  std::unique_ptr<Attempt> attempt_;
  PlayResult played_;
};

/// Plays a `Playthrough` to its end in one call, and returns the result.
PlayResult play(const Rules& rules, const Level& level, const Moves& moves, bool forgiving,
                SharedPrefix* prefix = nullptr);
/// Returns the moves with small random changes: to their timing, or by the rules' `slip` if there
/// is one. `number` seeds the changes, and a greater one makes them larger.
Moves nudged(const Rules& rules, Moves moves, std::int64_t number);
/// Returns `leeway` plus a fraction, which is the share of the next larger shifts that still earn
/// `stars`.
float fine_leeway(const Rules& rules, const Level& level, const Moves& moves, int stars,
                  SharedPrefix& prefix);
/// Returns the moves that the rules `propose` for the try with this number, sorted by tick.
Moves proposal(const Rules& rules, const Level& level, const Moves& best, std::uint32_t seed,
               std::int64_t number);

}  // namespace tumble
