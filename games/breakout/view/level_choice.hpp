#pragma once

#include "breakout/view/breakout.hpp"

namespace breakout {

/// The save key for the number of the level that the player continues from.
inline constexpr const char* place_key = "breakout/level";

/// The levels that a run plays, and the index of the one that it starts on.
struct LevelChoice {
  std::vector<tumble::Level> levels;
  std::size_t first = 0;
  /// The save key for the best scores of these levels. It is empty if scores are not kept.
  std::string scores_key{};
};

/// Chooses a trial's level, or the levels of `--level FILE[:N]`, or else the built-in levels from
/// where the player left off.
LevelChoice choose_levels(tumble::Game& game, const Options& options);

}  // namespace breakout
