#pragma once

#include <tumble/app/game.hpp>

#include "breakout/rules/match.hpp"

namespace breakout {

/// A player's move, in less room than a `tumble::Move` takes.
struct LoggedMove {
  /// In place of `paddle_x`.
  static constexpr int launch = -1;

  int tick;
  int paddle_x;
};
using MoveLog = std::vector<LoggedMove>;

/// A level of the game's own that the player left unfinished. The rules are exact, so its moves
/// bring back every brick, ball and bonus.
struct KeptMatch {
  /// Nothing if there is none, or if it was played under other rules.
  static std::optional<KeptMatch> load(const tumble::Game& game);
  static void forget(tumble::Game& game);
  void save(tumble::Game& game) const;

  /// Plays a match that has just been made up to the moment that was kept.
  void replay(Match& match) const;

  /// Counting from 1.
  int level = 1;
  MatchDef carried{};
  /// The score that this run has in the table of best scores.
  int recorded = 0;
  int ticks = 0;
  MoveLog moves{};
};

}  // namespace breakout
