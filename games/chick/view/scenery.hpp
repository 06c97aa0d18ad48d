#pragma once

#include "chick/view/art.hpp"

namespace chick {

/// Adds the picture of a piece, centred on the node that is returned. A chick's node is left empty.
Node add_piece(Scene& scene, const Node& parent, const Piece& piece, const Level& level);
/// Draws one inked outline round all of the level's ground and slopes together.
void add_ground_edges(Scene& scene, const Node& parent, const Level& level);
/// Continues the ground and water of the level's lowest row to the bottom of the screen.
void add_depths(Scene& scene, const Node& parent, const Level& level);
Node add_dotted_line(Scene& scene, const Node& parent, const std::vector<Vec2>& line, Color color);
/// Returns the point that is `length` along a line, or the line's end if it is shorter.
Vec2 point_along(std::span<const Vec2> line, float length);

}  // namespace chick
