#pragma once

#include <tumble/app/scene.hpp>

#include "toys/rules/toys.hpp"

namespace toys {

/// Draws a toy in `node`, which it moves to where the toy's body starts. A seesaw's stand is added
/// beside the node.
void draw(tumble::Scene& scene, const tumble::Node& node, const Piece& toy, Rect area);
/// Shows a pane breaking into splinters.
void add_splinters(tumble::Scene& scene, const tumble::Node& pane, const Piece& toy, Rect area);

}  // namespace toys
