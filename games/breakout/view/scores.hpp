#pragma once

#include <tumble/app/game.hpp>

namespace breakout {

inline constexpr const char* scores_key = "breakout/best";

/// The saved best scores of one set of levels, and this run's place among them.
class Scores {
 public:
  /// With no key, nothing is read or kept.
  Scores(tumble::Game& game, std::string key);

  /// Highest first, with this run's among them once it is recorded.
  std::vector<int> best() const;
  /// The highest of other runs.
  int to_beat() const { return others_.empty() ? 0 : others_[0]; }
  /// What this run has put in the table.
  int recorded() const { return recorded_; }
  void record(int score);
  /// For a run that is taken up again, `recorded` is what it put in the table before.
  void begin_run(int recorded = 0);
  /// Reads the table again, which another window may have added to.
  void refresh();

 private:
  tumble::Game& game_;
  std::string key_;
  std::vector<int> others_;
  int recorded_ = 0;
};

}  // namespace breakout
