#pragma once

#include <tumble/kit/puzzle.hpp>

namespace rope {

/// Adds the rope game's scenes. `leave` is called when the player backs out of level selection.
tumble::kit::Puzzle add_to(tumble::Game& game, std::function<void()> leave);
/// Adds the game's picture for a menu: the creature and its candy, about 200 design pixels wide.
void add_emblem(tumble::Scene& scene, const tumble::Node& parent);

}  // namespace rope
