#pragma once

#include "physics/dynamics/step_scratch.hpp"

// How many substeps an island takes. Stiffness grows with their square, so an island takes as many
// as keep its overlaps and its joints' errors too small to see, within a budget. The rule reads
// nothing but the island's own state.
namespace tumble::physics {

/// Sets the island's `substeps`, `may_retry` and `narrow`.
void choose_effort(const State& state, const StepScratch& scratch, Island& island);

struct Effort {
  /// For the next tick, or for this one again.
  int substeps;
  /// Whether this tick went so badly that it should be solved again.
  bool retry = false;
  /// As in `RigidBody`.
  int easy_ticks = 0;
};

/// For an island that has just been solved.
Effort judge_effort(const State& state, const StepScratch& scratch, const Island& island);

}  // namespace tumble::physics
