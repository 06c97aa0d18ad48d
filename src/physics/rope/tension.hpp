#pragma once

#include "physics/dynamics/joint_system.hpp"
#include "physics/rope/taut_path.hpp"

namespace tumble::physics {

/// Adds the rows that keep a taut path no longer than `length`, which is shrinking at `winding`
/// px/s: one that pulls on all the bodies along it at once, and one for its grip on each that it
/// bends round. `pull` keeps the force of the first.
void add_tension_rows(JointSystem& system, TautPath& path, float length, float winding,
                      float& pull);

}  // namespace tumble::physics
