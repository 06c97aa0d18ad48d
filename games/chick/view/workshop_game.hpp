#pragma once

#include <tumble/kit/puzzle.hpp>
#include <tumble/kit/workshop.hpp>

namespace chick {

/// What the editor and links need of this game.
tumble::kit::WorkshopGameDef workshop_game(const tumble::kit::Puzzle& puzzle);

}  // namespace chick
