#pragma once

#include "physics/dynamics/batches.hpp"
#include "physics/dynamics/step_scratch.hpp"

namespace tumble::physics {

/// What gravity, the game's forces and drag do to a velocity in a given time.
struct Kick {
  Kick() = default;
  Kick(const State& state, const RigidBody& body, float seconds);

  Twist applied_to(Twist velocity) const { return velocity * kept + added; }
  /// Returns the kick that equals this one when it is applied twice.
  Kick half() const;

  Twist kept{1, 1, 1, 1};
  Twist added;
};

struct SolverBody {
  Kick kick;
  /// The body's velocity at the last corner of its path.
  Twist path_velocity;
  Id id = State::ground;
  float inverse_mass = 0;
  float inverse_inertia = 0;
  float arm = 0;
  /// How far the body may move relative to another before their contact is measured again within
  /// the tick.
  float free_travel = no_point;
  /// The index of the body's `JointSystem`, if it is in one that is solved exactly.
  Id system = no_id;
  /// An airborne body takes half a kick as the tick begins and half as it ends, which makes its
  /// path the exact parabola. Any other body takes whole kicks, which is what its contacts'
  /// warm-started impulses balance.
  bool airborne = false;
  bool fast = false;
  /// Whether the body is part of the `ImpactSolver` being resolved.
  bool struck = false;
};

/// The bodies of the islands that are being solved together. Slot 0 stands for every static body,
/// then come the dynamic ones, and last the kinematic ones.
struct SolverBodies {
  /// Replaces the contents with the dynamic bodies of these islands.
  void load(State& world, StepScratch& work, std::span<const Id> islands);
  /// Returns a body's slot. A kinematic body that has none yet is given one.
  Id slot_of(Id body) {
    const Motion& motion = scratch->motions[body];
    return motion.island != no_id ? motion.slot : slot_of_other(body);
  }
  Id slot_of_other(Id id);

  /// Returns a body's pose at this point of the tick.
  Pose pose_of(Id body) { return state->bodies[body].pose.moved_by(moves[slot_of(body)]); }
  SolverView view() {
    return {velocities.data(),
            moves.data(),
            turns.data(),
            dynamic_count,
            1 / seconds,
            3 * state->tolerances.metre,
            state->tolerances.margin()};
  }
  /// Notes a corner of a body's path at `time`, from 0 to 1 through the tick.
  void add_corner(Id slot, float time, Twist moved);

  State* state = nullptr;
  StepScratch* scratch = nullptr;
  int substeps = 1;
  /// The length of one substep.
  float seconds = tick_seconds;
  Id dynamic_count = 0;
  std::vector<SolverBody> bodies;
  // These three arrays are described in `SolverView`.
  std::vector<Twist> velocities;
  std::vector<Twist> moves;
  std::vector<Twist> turns;
  /// A number for each slot, for use within one function. All are `no_id` between uses.
  std::vector<Id> marks;
};

}  // namespace tumble::physics
