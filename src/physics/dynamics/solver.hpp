#pragma once

#include "physics/dynamics/impacts.hpp"

namespace tumble::physics {

/// Moves islands through a tick. Those with the same number of substeps share SIMD lanes, which
/// changes the result for none of them.
class Solver {
 public:
  /// Gives each body of a pending island its `Motion::moved` and `Motion::velocity`.
  void solve(State& state, StepScratch& scratch);

  /// The widest SIMD that it may use. Any gives the same bits.
  int most_lanes = batch_size;

 private:
  void solve_group(State& state, StepScratch& scratch);
  /// Applies a substep's gravity, forces and drag to the airborne bodies, or to the others.
  void kick(bool airborne, bool half);
  /// Returns whether any body is fast.
  bool move_bodies(int substep);

  /// The islands that are being solved together.
  std::vector<Id> group_;
  SolverBodies bodies_;
  ContactSolver contacts_;
  JointSolver joints_;
  Impacts impacts_;
};

}  // namespace tumble::physics
