#pragma once

#include <optional>
#include <string>

#include <tumble/app/game.hpp>
#include <tumble/kit/trial.hpp>

namespace breakout {

/// Which levels a run of Breakout plays, and who plays them.
struct Options {
  /// The level set to play, as `FILE` or `FILE:N`. Unset means the game's own levels.
  std::optional<std::string> level{};
  bool autoplay = false;
  /// A single level from the editor or a link, which is played in place of a set of levels.
  std::optional<tumble::kit::Trial> trial{};
};

/// Adds Breakout's scenes, and returns a function that starts a run once the game has started. The
/// menus call `leave` when the player quits.
std::function<void(const Options&)> add_to(tumble::Game& game, std::function<void()> leave);
/// Returns the best saved score in the game's own levels.
int best_score(const tumble::Game& game);
/// Adds Breakout's picture for a menu: bricks, a ball and the paddle, about 200 design pixels wide.
void add_emblem(tumble::Scene& scene, const tumble::Node& parent);

}  // namespace breakout
