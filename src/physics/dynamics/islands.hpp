#pragma once

#include "physics/dynamics/step_scratch.hpp"

namespace tumble::physics {

/// Sorts the awake dynamic bodies into islands, by their near contacts, joints and tethers. An
/// island is pending if any of its bodies is.
void build_islands(const State& state, StepScratch& scratch);

/// Puts to sleep each island that has come to rest. Call it once the bodies have moved.
void sleep_islands(State& state, StepScratch& scratch);

}  // namespace tumble::physics
