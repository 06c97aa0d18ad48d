#pragma once

#include <tumble/app/game.hpp>

#include "look/palette.hpp"

namespace look {

/// Returns a colour as it looks through this much haze, from 0 to 1.
inline tumble::Color hazy(tumble::Color color, float haze) { return lerp(color, paper, haze); }

/// Adds a cloud that is about 130 times `size` wide.
void add_cloud(tumble::Scene& scene, const tumble::Node& parent, float size);
/// Adds hills and clouds that reach the edges of any screen, and a pale strip of paper over them
/// that is as wide as the field.
void add_landscape(const tumble::Game& game, tumble::Scene& scene, tumble::Rect field,
                   tumble::Color color);

}  // namespace look
