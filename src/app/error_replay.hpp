#pragma once

#include "app/replay.hpp"

namespace tumble {

struct GameState;

/// A run's recording, cut down for a player to send to a stranger. It keeps only the saves,
/// arguments and links that the game read, names no folder, and says in `holds` what is left.
Replay error_replay(Replay recording, const GameState& game);

}  // namespace tumble
