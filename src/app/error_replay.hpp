#pragma once

#include "app/replay.hpp"

namespace tumble {

struct GameState;

/// Returns a recording with private data removed, so that a player can send it in a bug report. It
/// keeps only the saves, arguments and links that the game read, names no folder, and says in
/// `holds` what is left.
Replay error_replay(Replay recording, const GameState& game);

}  // namespace tumble
