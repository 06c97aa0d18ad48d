#pragma once

#include "app/game_loop.hpp"

namespace tumble {

/// The screen that shows an error. It is a small game of its own, run in the failed game's window.
struct ErrorScreen {
  /// Shows `message`, with `advice` below it. Throws an `InputError` if there is no display.
  ErrorScreen(std::string message, std::string advice, std::shared_ptr<Display> display,
              GameLoop::EventFilter filter);

  Game game;
  GameLoop loop;
  /// Whether the screen ended because the player chose to start again.
  bool wants_restart = false;
};

}  // namespace tumble
