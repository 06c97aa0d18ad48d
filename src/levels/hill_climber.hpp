#pragma once

#include <atomic>
#include <deque>

#include "levels/playthrough.hpp"

namespace tumble {

/// The settings of a `HillClimber`'s search.
struct HillClimberDef {
  /// How a win is refined before it is compared with others.
  enum Polish {
    none,
    /// Moves that the win does not need are dropped.
    trim,
    /// The win is trimmed, and its leeway is measured to break ties between wins.
    trim_and_measure_leeway,
  };

  std::uint32_t seed = 0;
  /// The number of independent climbs. Try n belongs to climb n % climbs, and builds only on that
  /// climb's earlier tries.
  int climbs = 8;
  /// A climb that has not improved in this many tries restarts with no moves.
  int most_idle_tries = 100;
  Polish polish = trim;
  /// Moves that used to win. If given, the first tries are small variations of them, and each climb
  /// goes on from its best variation.
  Moves outdated_moves{};
};

/// A winning playthrough that the search has found.
struct Win {
  /// Ranks by stars, then by a full score, then by leeway, and then by which was found first. Any
  /// win is better than null.
  bool is_better_than(const Win* other) const;
  int stars() const { return played.verdict.outcome.stars; }
  /// Returns whether the attempt's promise is at its maximum, so that no better result is possible.
  bool has_full_score() const { return played.promise >= 1; }

  PlayResult played;
  int leeway = 0;
  /// The number of the try that found this win.
  std::int64_t number = 0;
};

/// Searches for a win by hill climbing: it plays the moves that the rules `propose`, and keeps
/// those that come nearer to winning. The solver, the editor and the repair of outdated proofs all
/// use it. The rules and the level must outlast it.
class HillClimber {
 public:
  HillClimber(const Rules& rules, const Level& level, HillClimberDef def);
  HillClimber(const HillClimber&) = delete;
  HillClimber& operator=(const HillClimber&) = delete;

  /// Plays up to this many ticks of the current try, so that a search can be spread over frames.
  void advance(int ticks);
  /// Plays this many more whole tries. Climbs share nothing, so the number of threads does not
  /// affect the result.
  void run(int tries, int threads);

  std::int64_t tries() const { return tries_; }
  /// Returns the best win so far, or null. It is valid until the next try.
  const Win* best() const;
  /// Returns whether some win has both the maximum promise and the maximum leeway.
  bool has_perfect_win() const { return first_perfect_ != INT64_MAX; }

 private:
  /// One independent climb: its current moves, their score, and the try that is in progress.
  struct Climb {
    const Win* best() const { return wins.empty() ? nullptr : &wins.back(); }

    Moves moves;
    float height = 0;
    float leeway = 0;
    int idle_tries = 0;
    /// Each win that was the climb's best when it was found, oldest first.
    std::vector<Win> wins;
    SharedPrefix prefix;

    // The playthrough that is in progress, if any.
    std::optional<Playthrough> playing;
    /// The current try's result, held here while it is being trimmed.
    std::optional<PlayResult> result;
    /// How many of the result's moves are still to be tested for removal, working from last to
    /// first.
    std::size_t untrimmed = 0;
  };

  /// Plays up to `ticks` ticks of the try with this number. Returns true once the try is over.
  bool advance(Climb& climb, std::int64_t number, int ticks);
  void start_playthrough(Climb& climb, std::int64_t number);
  /// Whether a result is a win that is good enough to have its needless moves dropped.
  bool needs_trimming(const Climb& climb, const PlayResult& played) const;
  /// Keeps a finished try as a win, and as the moves to climb on from, if it is good enough for
  /// each.
  void record_result(Climb& climb, PlayResult played, std::int64_t number);

  const Rules& rules_;
  const Level& level_;
  HillClimberDef def_;
  std::deque<Climb> climbs_;
  std::int64_t tries_ = 0;
  /// The number of the first try that found a perfect win, or `INT64_MAX` if none has.
  std::atomic<std::int64_t> first_perfect_ = INT64_MAX;
};

}  // namespace tumble
