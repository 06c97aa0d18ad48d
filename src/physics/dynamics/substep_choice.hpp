#pragma once

#include "physics/dynamics/step_scratch.hpp"

// These functions choose how many substeps an island takes. Stiffness grows with the square of that
// number, so an island takes as many as keep its overlaps and its joints' errors too small to see,
// within a budget. The choice depends only on the island's own state.
namespace tumble::physics {

/// Sets the island's `substeps`, `may_retry` and `narrow`.
void choose_effort(const State& state, const StepScratch& scratch, Island& island);

struct SubstepChoice {
  /// The number of substeps for the next tick, or for a retry of this one.
  int substeps;
  /// Whether this tick went so badly that it should be solved again.
  bool retry = false;
  /// The new value of `RigidBody::easy_ticks` for the island's bodies.
  int easy_ticks = 0;
};

/// Decides, for an island that has just been solved, how many substeps it needs and whether to
/// retry.
SubstepChoice judge_effort(const State& state, const StepScratch& scratch, const Island& island);

}  // namespace tumble::physics
