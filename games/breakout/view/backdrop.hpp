#pragma once

#include <tumble/app/game.hpp>

namespace breakout {

/// Adds the paper and the field's frame. On a wide enough screen, notes in the margins explain the
/// controls and bonuses.
void add_backdrop(tumble::Game& game, tumble::Scene& scene);

}  // namespace breakout
