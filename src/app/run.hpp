#pragma once

#include <string>
#include <vector>

namespace tumble {

struct GameState;

/// Runs a game as its command line asks, reports any error, and returns the exit status.
int run_game(GameState& game, std::vector<std::string> words);

}  // namespace tumble
