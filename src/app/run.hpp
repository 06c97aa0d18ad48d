#pragma once

#include "platform/system.hpp"

namespace tumble {

struct GameState;

/// Runs a game as its command line asks, reports any error, and returns the exit status.
int run_game(GameState& game, const platform::Launch& launch);

}  // namespace tumble
