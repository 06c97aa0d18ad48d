#pragma once

#include <optional>
#include <string>

#include <tumble/app/game.hpp>

namespace breakout {

struct Options {
  /// `FILE` or `FILE:N`. Unset means the game's own levels.
  std::optional<std::string> level{};
  bool autoplay = false;
};

/// Adds Breakout's scenes to a game that has started, and goes to the first.
void start(tumble::Game& game, const Options& options);

}  // namespace breakout
