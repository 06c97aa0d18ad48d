#pragma once

#include "physics/dynamics/solver_bodies.hpp"

namespace tumble::physics {

/// Sorts constraints into batches by graph colouring. No two constraints of one colour share a
/// dynamic body, so a colour can be solved in any number of lanes and threads with the same result.
/// Constraints with a static or kinematic body get the last colours and are solved last, so that
/// nothing is pushed through a wall.
class Colouring {
 public:
  /// Removes all constraints, and prepares for these bodies' slots.
  void reset(const SolverBodies& bodies);
  /// Adds a constraint between two slots.
  void add(Id a, Id b);
  /// Gives each constraint its lane, and returns the number of batches. Call it once all are added.
  std::size_t deal();
  /// Returns a constraint's batch times `batch_size`, plus its lane in that batch. Constraints are
  /// numbered in the order in which they were added.
  Id lane(std::size_t constraint) const { return lanes_[constraint]; }

  /// Runs a pass over all the batches, one colour after another.
  template <class Batch>
  void run(Kernels::Pass<Batch> pass, std::vector<Batch>& batches, const SolverView& view,
           const Workers& workers) const {
    if (batches.empty()) return;
    if (!workers.has_helpers()) return pass(batches.data(), batches.size(), view);
    for (std::size_t colour = 0; colour < colours; ++colour) {
      Batch* first = batches.data() + starts_[colour];
      const std::size_t count = starts_[colour + 1] - starts_[colour];
      workers.for_each(
          count, is_overflow(colour) ? count + 1 : 24,
          [&](std::size_t begin, std::size_t end) { pass(first + begin, end - begin, view); });
    }
  }

 private:
  static constexpr std::size_t colours = 32;
  static constexpr std::size_t first_anchored = 23;
  /// The last colour of each kind is an overflow: it takes the constraints that fit no other
  /// colour, one to a batch.
  static constexpr bool is_overflow(std::size_t colour) {
    return colour == first_anchored - 1 || colour == colours - 1;
  }

  Id dynamic_count_ = 0;
  /// For each slot, a bit mask of the colours that it is in.
  std::vector<std::uint32_t> used_;
  /// Each constraint's colour, which `deal` replaces with its lane.
  std::vector<Id> lanes_;
  std::array<Id, colours> counts_{};
  /// Each colour's first batch.
  std::array<Id, colours + 1> starts_{};
};

/// Puts two bodies in a lane.
inline void set_lane_bodies(LaneBodies& lanes, std::size_t lane, const SolverBodies& solver, Id a,
                            Id b) {
  lanes.a[lane] = a;
  lanes.b[lane] = b;
  lanes.inverse_mass_a[lane] = solver.bodies[a].inverse_mass;
  lanes.inverse_inertia_a[lane] = solver.bodies[a].inverse_inertia;
  lanes.inverse_mass_b[lane] = solver.bodies[b].inverse_mass;
  lanes.inverse_inertia_b[lane] = solver.bodies[b].inverse_inertia;
}

}  // namespace tumble::physics
