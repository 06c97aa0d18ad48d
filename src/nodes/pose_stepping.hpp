#pragma once

#include "nodes/tree.hpp"

namespace tumble {

/// Moves and turns each pose by its rate, for one tick.
extern void (*const step_poses)(std::span<Pose> poses, const Pose* rates);

}  // namespace tumble
