#pragma once

#include <tumble/kit/workshop.hpp>

namespace runner {

/// Adds the runner's scenes, registers its links, and returns a function that starts the game. That
/// plays a level file if one is given, and plays by itself if `autoplay` is set. The menus call
/// `leave` when the player quits.
std::function<void(const std::optional<std::string>& file, bool autoplay)> add_to(
    tumble::Game& game, const tumble::kit::Workshop& workshop, std::function<void()> leave);
/// Returns the best saved distance on any course, in metres.
int best_distance(const tumble::Game& game);
/// Adds the game's picture for a menu: the rabbit and a crate, about 200 design pixels wide.
void add_emblem(tumble::Scene& scene, const tumble::Node& parent);

}  // namespace runner
