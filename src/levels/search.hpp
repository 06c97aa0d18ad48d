#pragma once

#include <array>

#include "levels/playing.hpp"

namespace tumble {

/// The solver's climb for someone who is waiting. It can stop at any tick, so that no try holds up
/// a frame, and it does not measure leeway. The rules and the level must outlast it.
class Search {
 public:
  /// With moves that once won, it looks near those first.
  Search(const Rules& rules, const Level& level, std::uint32_t seed, Moves once_won = {})
      : rules_(rules), level_(level), seed_(seed), once_won_(std::move(once_won)) {}

  /// Plays up to this many more ticks.
  void advance(int ticks);
  std::int64_t tries() const { return tries_; }
  /// The win with the most stars.
  const std::optional<Played>& best() const { return best_; }
  /// Whether it has a win, has given up on more stars, and has dropped the needless moves.
  bool is_finished() const { return untrimmed_ == 0U; }

 private:
  struct Climb {
    Moves moves;
    float height = 0;
    int idle_tries = 0;
  };

  Climb& climb() { return climbs_.at(static_cast<std::size_t>(tries_) % climbs_.size()); }
  Moves next_moves();
  void weigh(const Played& played);

  const Rules& rules_;
  const Level& level_;
  std::uint32_t seed_;
  Moves once_won_;
  std::array<Climb, 8> climbs_{};
  std::optional<Playthrough> trying_;
  std::int64_t tries_ = 0;
  std::optional<Played> best_;
  std::int64_t ticks_since_win_ = 0;
  /// Once the climb is over: how many of the best's first moves have not yet been tried without.
  std::optional<std::size_t> untrimmed_;
};

}  // namespace tumble
