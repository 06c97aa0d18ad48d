#pragma once

#include <tumble/app/game.hpp>

#include "platform/system.hpp"

namespace tumble {

/// Plays two games that were made alike side by side with no window, and returns the exit status.
/// Only the second draws its frames. The first tick at which they differ is an `Error`.
int check_determinism(Game& first, Game& second, const platform::Launch& launch);

}  // namespace tumble
