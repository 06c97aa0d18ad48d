#pragma once

#include <tumble/kit/puzzle.hpp>
#include <tumble/kit/workshop.hpp>

namespace chick {

/// Describes the chick game to the level editor and to level links.
tumble::kit::WorkshopGameDef workshop_game(const tumble::kit::Puzzle& puzzle);

}  // namespace chick
