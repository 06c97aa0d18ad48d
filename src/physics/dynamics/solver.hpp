#pragma once

#include "physics/dynamics/impacts.hpp"

namespace tumble::physics {

/// The substepping solver, which moves islands through a tick. Islands with the same number of
/// substeps share SIMD lanes, which does not change their results.
class Solver {
 public:
  /// Gives each body of a pending island its `Motion::moved` and `Motion::velocity`.
  void solve(State& state, StepScratch& scratch);

  /// The widest SIMD that the solver may use, in lanes. Every width gives the same bits.
  int most_lanes = batch_size;

 private:
  void solve_group(State& state, StepScratch& scratch);
  /// Applies a substep's gravity, forces and drag to the airborne bodies, or to the others.
  void kick(bool airborne, bool half);
  /// Moves the bodies through one substep, and returns whether any of them is fast.
  bool move_bodies(int substep);

  /// The islands that are being solved together.
  std::vector<Id> group_;
  SolverBodies bodies_;
  ContactSolver contacts_;
  JointSolver joints_;
  Impacts impacts_;
};

}  // namespace tumble::physics
