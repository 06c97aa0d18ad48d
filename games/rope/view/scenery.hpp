#pragma once

#include "rope/view/art.hpp"

namespace rope {

/// Draws a piece that is not the candy or the creature, and returns the part that its pose moves.
Node add_piece(Scene& scene, const Node& parent, const Piece& piece);
/// Adds the pin that a rope hangs from. A rail's pin is larger, with arrows to show that it slides.
Node add_pin(Scene& scene, const Node& parent, Kind kind, Vec2 at);
/// Adds the ball of a weight.
Node add_weight(Scene& scene, const Node& parent, Vec2 at);
Color color_of_portal(const Piece& portal);

}  // namespace rope
