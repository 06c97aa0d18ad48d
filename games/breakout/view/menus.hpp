#pragma once

#include "breakout/view/campaign.hpp"

namespace breakout {

/// Builds the pause menu, in a translucent scene that is pushed over the game.
void show_pause(tumble::Game& game, tumble::Scene& scene, Campaign& campaign);
/// Builds the choice of level, in a scene that is pushed over a menu.
void show_levels(tumble::Game& game, tumble::Scene& scene, Campaign& campaign);
/// Shows the results card over the game, after a level is cleared or the last life is lost.
void show_result(tumble::Game& game, tumble::Scene& scene, Campaign& campaign, const Match& match);

}  // namespace breakout
