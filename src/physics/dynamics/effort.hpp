#pragma once

#include "physics/dynamics/step_scratch.hpp"

// How many substeps an island takes. Stiffness grows with their square, so an island takes as many
// as keep its overlaps and its joints' errors too small to see, within a budget. The rule reads
// nothing but the island's own state.
namespace tumble::physics {

/// Sets `Island::substeps` and `Island::may_retry`.
void choose_effort(const State& state, const StepScratch& scratch, Island& island);

struct Effort {
  /// For the next tick, or for this one again.
  int substeps;
  /// Whether this tick went so badly that it should be solved again.
  bool retry;
};

/// For an island that has just been solved.
Effort judge_effort(const State& state, const StepScratch& scratch, const Island& island);

}  // namespace tumble::physics
