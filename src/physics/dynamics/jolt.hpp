#pragma once

#include "physics/dynamics/solver_bodies.hpp"

namespace tumble::physics {

/// If everything that an island stands on has suddenly begun to rise against it, as when a lift
/// starts up or stops going down, gives that speed to the whole island at once. Passed from contact
/// to contact, the jolt would travel up a stack as a wave and throw its top into the air.
void pass_on_jolt(SolverBodies& bodies, const Island& island);

}  // namespace tumble::physics
