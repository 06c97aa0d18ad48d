#pragma once

#include <tumble/app/game.hpp>

namespace arcade {

tumble::GameDef definition();
/// Adds the games and the arcade's command line.
void set_up(tumble::Game& game);

}  // namespace arcade
