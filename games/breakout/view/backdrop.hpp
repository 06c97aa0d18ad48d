#pragma once

#include <tumble/app/game.hpp>

namespace breakout {

/// The paper and the field's frame; and where the screen is wide enough, notes in the margins.
void add_backdrop(tumble::Game& game, tumble::Scene& scene);

}  // namespace breakout
