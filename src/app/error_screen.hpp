#pragma once

#include "app/run.hpp"

namespace tumble {

/// A small game of its own, which shows an error in the window that the failed game had.
struct ErrorScreen {
  /// `advice` stands below the message. It is an `InputError` if there is no display.
  ErrorScreen(std::string message, std::string advice, std::shared_ptr<Display> display,
              platform::Launch launch);

  Game game;
  Run run;
  /// Whether the screen ended because the player chose to start again.
  bool wants_restart = false;
};

}  // namespace tumble
