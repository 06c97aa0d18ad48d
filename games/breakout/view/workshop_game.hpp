#pragma once

#include <tumble/kit/workshop.hpp>

namespace breakout {

/// What the editor and links need of this game.
tumble::kit::WorkshopGameDef workshop_game(std::function<void(const tumble::kit::Trial&)> play);

}  // namespace breakout
