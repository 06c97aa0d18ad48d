#pragma once

#include <string>
#include <vector>

#include "breakout/rules/match.hpp"
#include "breakout/view/level_choice.hpp"
#include "breakout/view/saved_match.hpp"
#include "breakout/view/scores.hpp"

namespace breakout {

inline constexpr const char* play_scene = "breakout";
inline constexpr const char* pause_scene = "breakout/pause";
inline constexpr const char* levels_scene = "breakout/levels";

/// A run through a set of levels. It tracks the current level, and the score and lives that carry
/// over from one to the next.
class Campaign {
 public:
  Campaign(tumble::Game& game, const Options& options);

  const tumble::Level& level() const { return levels_[index_]; }
  int number() const { return static_cast<int>(index_) + 1; }
  int level_count() const { return static_cast<int>(levels_.size()); }
  /// Whether the run is still on its first try at the level that it began on.
  bool is_opening() const { return opening_; }
  /// Whether the player may skip this level. Levels from a file may be skipped, apart from the
  /// last, because they may be impossible to win.
  bool can_skip() const { return borrowed_ && number() < level_count(); }
  /// Whether the levels are the game's own, and not a player's.
  bool is_own() const { return !borrowed_ && !trial_; }
  bool autoplay() const { return autoplay_; }
  const std::optional<tumble::kit::Trial>& trial() const { return trial_; }
  /// Returns the score and lives that the current level starts with.
  const MatchDef& carried() const { return carried_; }

  const Scores& scores() const { return scores_; }
  /// Returns the most stars with which one of the game's own levels has been cleared.
  int best_stars(int level_number) const;
  /// Saves the run's score so far among the best scores, unless the run is a bot's or a trial.
  void record(int score);
  /// Saves the match as it stands, or the start of the next level if it is cleared, so that the run
  /// goes on from there even if the player leaves now.
  void keep(const Match& match, const MoveLog& moves);
  /// Whether starting the level again would lose points from the levels before it.
  bool carries_score() const { return carried_.score > 0; }
  /// Whether the run has points, and can still go on.
  bool has_score_at_stake() const { return has_score_at_stake_; }
  void refresh_scores() { scores_.refresh(); }
  /// Writes the state of the match to the game's probes, and notes whether its score is at stake.
  void summarise(const Match& match);

  /// Call as a level's scene begins, with its fresh match. If the player left that level
  /// unfinished, the match is played up to there, and its moves so far are returned.
  MoveLog arrive(Match& match);
  // Each of the next four functions ends the current scene.
  void next_level(const Match& match);
  void skip_level();
  /// These start a new run: `try_again` from the current level, and `start_at` from the one with
  /// this index.
  void try_again();
  void start_at(std::size_t index);

  std::function<void()> leave;

 private:
  Campaign(tumble::Game& game, const Options& options, LevelChoice choice);

  bool keeps_progress() const { return is_own() && !autoplay_; }
  void go();
  void keep_place(std::size_t index);

  tumble::Game& game_;
  bool autoplay_;
  std::optional<tumble::kit::Trial> trial_;
  std::vector<tumble::Level> levels_;
  std::size_t index_;
  Scores scores_;
  bool borrowed_;
  MatchDef carried_;
  std::optional<SavedMatch> unfinished_;
  int cleared_ = 0;
  bool opening_ = true;
  bool leaving_ = false;
  bool has_score_at_stake_ = false;
};

}  // namespace breakout
