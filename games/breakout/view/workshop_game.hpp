#pragma once

#include <tumble/kit/workshop.hpp>

namespace breakout {

/// Describes Breakout to the level editor and to level links. `play` starts a level from either.
tumble::kit::WorkshopGameDef workshop_game(std::function<void(const tumble::kit::Trial&)> play);

}  // namespace breakout
