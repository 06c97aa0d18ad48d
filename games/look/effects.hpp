#pragma once

#include <tumble/nodes/node.hpp>

namespace look {

/// Stops the node's actions, and lets it spring back from this scale.
void squash(const tumble::Node& node, tumble::Vec2 scale, float seconds);
/// Grows a ring to this scale as it fades, and removes it.
void ripple(const tumble::Node& ring, float scale);
/// Returns the stereo pan for a sound that is made this share of the way across the field.
float pan_at(float share);

}  // namespace look
