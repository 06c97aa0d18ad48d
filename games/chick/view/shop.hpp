#pragma once

#include <tumble/app/game.hpp>

namespace chick {

/// Builds the shop, where stars buy pens. Push its scene over another; the shop pops itself.
void show_shop(tumble::Game& game, tumble::Scene& scene, int stars_won);

}  // namespace chick
