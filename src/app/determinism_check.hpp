#pragma once

#include <tumble/app/game.hpp>

#include "platform/system.hpp"

namespace tumble {

/// Plays two copies of a game side by side with no window, and returns the exit status. Only the
/// second draws its frames. It throws an `Error` at the first tick at which they differ.
int check_determinism(Game& first, Game& second, const platform::Launch& launch);

}  // namespace tumble
