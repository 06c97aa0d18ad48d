#pragma once

#include <tumble/app/game.hpp>

#include "breakout/rules/match.hpp"

namespace breakout {

/// A player's move, stored more compactly than a `tumble::Move`.
struct LoggedMove {
  /// The value of `paddle_x` that means that the move is a launch.
  static constexpr int launch = -1;

  int tick;
  int paddle_x;
};
using MoveLog = std::vector<LoggedMove>;

/// A saved game: one of the built-in levels, which the player left unfinished. The rules are
/// deterministic, so replaying its moves restores every brick, ball and bonus.
struct SavedMatch {
  /// Returns the saved match, or nothing if there is none or it is from another rules version.
  static std::optional<SavedMatch> load(const tumble::Game& game);
  static void forget(tumble::Game& game);
  void save(tumble::Game& game) const;

  /// Replays the saved moves on a new match, up to the tick at which the match was saved.
  void replay(Match& match) const;

  /// The level's number, counting from 1.
  int level = 1;
  MatchDef carried{};
  /// The score that this run has in the table of best scores.
  int recorded = 0;
  int ticks = 0;
  MoveLog moves{};
};

}  // namespace breakout
