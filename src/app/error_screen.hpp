#pragma once

#include "app/game_loop.hpp"

namespace tumble {

/// A small game of its own, which shows an error in the window that the failed game had.
struct ErrorScreen {
  /// `advice` stands below the message. It is an `InputError` if there is no display.
  ErrorScreen(std::string message, std::string advice, std::shared_ptr<Display> display,
              GameLoop::EventFilter filter);

  Game game;
  GameLoop loop;
  /// Whether the screen ended because the player chose to start again.
  bool wants_restart = false;
};

}  // namespace tumble
