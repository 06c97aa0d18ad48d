#pragma once

#include <functional>

#include <tumble/levels/level.hpp>

namespace tumble::kit {

/// A request for a game to play one level from the editor or from a link. No stars or progress are
/// saved for it.
struct Trial {
  /// The level to play. If it has a proof, that proof has been verified.
  Level level{};
  /// Whether the level plays itself from its proof.
  bool autoplay = false;
  /// The game calls this at each win, with the winning moves. A game whose moves are too many for a
  /// link passes no value, and the solver then makes the proof.
  std::function<void(const std::optional<Moves>&)> on_win{};
  /// The game calls this when the player leaves the level, instead of going to its own menu.
  std::function<void()> on_leave{};
};

}  // namespace tumble::kit
