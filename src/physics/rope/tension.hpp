#pragma once

#include "physics/dynamics/joint_system.hpp"
#include "physics/rope/taut_path.hpp"

namespace tumble::physics {

/// Adds the rows that keep a taut path no longer than `length`, which is shrinking at `winding`
/// px/s. One row pulls on all the bodies along the path at once, and there is a friction row for
/// each pivot that it bends round. `pull` keeps the force of the first row.
void add_tension_rows(JointSystem& system, TautPath& path, float length, float winding,
                      float& pull);

}  // namespace tumble::physics
