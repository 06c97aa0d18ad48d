#pragma once

#include <tumble/app/game.hpp>

namespace arcade {

/// Adds the arcade's title, with each letter hanging from a rope. A tap swings a letter, and a
/// swipe cuts it down for a while.
void hang_name(tumble::Game& game, tumble::Scene& scene);

}  // namespace arcade
