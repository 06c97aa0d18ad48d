#pragma once

#include <atomic>
#include <deque>

#include "levels/playing.hpp"

namespace tumble {

struct HillClimberDef {
  /// What is done to a win before it counts.
  enum Polish {
    none,
    /// Moves that it does not need are dropped.
    trim,
    /// It is trimmed, and of two wins with as many stars, the one with more leeway is the better.
    trim_and_measure_leeway,
  };

  std::uint32_t seed = 0;
  /// Try n belongs to climb n % climbs, and builds only on that climb's earlier tries.
  int climbs = 8;
  /// A climb that has got no higher in this many tries starts again from nothing.
  int most_idle_tries = 100;
  Polish polish = trim;
  /// If given, the first tries only nudge these moves, and the climbs go on from the best of those.
  Moves once_won{};
};

struct Win {
  bool is_better_than(const std::optional<Win>& other) const;
  int stars() const { return played.verdict.outcome.stars; }
  /// Whether the attempt left nothing to gain.
  bool is_whole() const { return played.promise >= 1; }

  Played played;
  int leeway = 0;
  /// The number of the try that found it.
  std::int64_t number = 0;
};

/// Looks for a win by trying what the rules `propose`, and keeping what comes nearer. The solver,
/// the editor and the mending of proofs all use it. The rules and the level must outlast it.
class HillClimber {
 public:
  HillClimber(const Rules& rules, const Level& level, HillClimberDef def);
  HillClimber(const HillClimber&) = delete;
  HillClimber& operator=(const HillClimber&) = delete;

  /// Plays up to this many more ticks, for someone who is waiting and whose frames must go on.
  void advance(int ticks);
  /// Makes this many more whole tries. Climbs share nothing, so the threads change no result.
  void run(int tries, int threads);

  std::int64_t tries() const { return tries_; }
  /// Returns the win with the most stars, and then the most leeway, or null if there is none.
  const Win* best() const;
  /// Whether some win has all the leeway that is measured, and leaves nothing to gain.
  bool has_perfect_win() const { return first_perfect_ != INT64_MAX; }

 private:
  struct Climb {
    Moves moves;
    float height = 0;
    float leeway = 0;
    int idle_tries = 0;
    std::optional<Win> best;
    SharedPrefix prefix;

    // The try in hand.
    std::optional<Playthrough> playing;
    /// Its result once it has been played, which is then trimmed.
    std::optional<Played> result;
    /// How many of the result's first moves have not yet been tried without.
    std::size_t untrimmed = 0;
  };

  /// Plays up to `ticks` of the try with this number, and returns true once that is over.
  bool advance(Climb& climb, std::int64_t number, int ticks);
  void start_playthrough(Climb& climb, std::int64_t number);
  bool needs_trimming(const Climb& climb, const Played& played) const;
  void weigh(Climb& climb, Played played, std::int64_t number);

  const Rules& rules_;
  const Level& level_;
  HillClimberDef def_;
  std::deque<Climb> climbs_;
  std::int64_t tries_ = 0;
  /// The number of some try that found a perfect win.
  std::atomic<std::int64_t> first_perfect_ = INT64_MAX;
};

}  // namespace tumble
