#pragma once

#include <tumble/core/time.hpp>

#include "physics/dynamics/tether.hpp"
#include "physics/dynamics/workers.hpp"

// What a step works in. None of it is copied with a world, and it is kept from one step to the next
// only so that a steady step allocates nothing.
namespace tumble::physics {

/// How a body moves in the tick in hand. The body itself stays as it was until the tick ends. One
/// that is not awake has the defaults.
struct Motion {
  /// The move that it would make if it met nothing new.
  Twist expected;
  /// The move that the solver gave it, and its velocity after that.
  Twist moved;
  Twist velocity;
  /// How far its expected turn moves its farthest corner.
  float swing = 0;
  /// How far it may move on another body before their contact is measured again.
  float allowed_drift = no_point;
  /// How far it strayed from its expected path when this tick was last solved.
  float strayed = 0;
  Id island = no_id;
  /// Its place in the solver.
  Id slot = 0;
  /// The latest corner of its path, if that is not straight.
  Id last_corner = no_id;
  /// How many substeps its island is to take next: in a retry, or else in the next tick.
  std::uint8_t substeps = 0;
  std::uint8_t easy_ticks = 0;
  /// Whether it has yet to be solved, or must be solved again.
  bool pending = false;
  /// Whether its contacts must be measured again.
  bool stale = false;
  /// As `Island::driven`, which is forgotten when the islands are built again.
  bool driven = false;
};

/// A moment at which a body's velocity changed sharply.
struct PathCorner {
  Twist moved;
  /// From 0 to 1 through the tick.
  float time = 0;
  Id previous = no_id;
};

/// A contact, joint or tether that the solver must see. Its second body is dynamic.
struct Constraint {
  Id id;
  std::array<Id, 2> bodies;
};

/// A range of one of the arrays in `StepScratch`.
struct IdRange {
  Id first = 0;
  Id count = 0;

  template <class Item>
  std::span<const Item> of(const std::vector<Item>& items) const {
    return {items.data() + first, count};
  }
};

/// How hard an island was to solve. See effort.hpp.
struct Strain {
  /// The deepest overlap at a contact, and the most by which one grew in this tick.
  float overlap = 0;
  float sinking = 0;
  /// The greatest force at a contact, as the acceleration that it would give.
  float load = 0;
  /// The greatest error of a joint, as a share of what is tolerated, and how much that grew.
  float joint_error = 0;
  float joint_error_growth = 0;
  /// The greatest force in a joint, as a share of that at which it starts to give.
  float joint_load = 0;
  /// The greatest error that an iterated pin's force would give it, as a share of what is
  /// tolerated.
  float pin_load = 0;
  /// The greatest angular frequency of a spring that is meant to swing on.
  float spring_rate = 0;
  /// The most bodies without joints that one blow with no bounce has set moving together.
  Id shunted = 0;
};

/// Dynamic bodies that may push or pull on each other in this tick.
struct Island {
  IdRange bodies;
  IdRange contacts;
  IdRange joints;
  IdRange tethers;
  int substeps = 1;
  /// As in `RigidBody`.
  int easy_ticks = 0;
  Strain strain;
  /// How many rows its blows have had in this tick.
  std::size_t blow_rows = 0;
  bool pending = false;
  /// Whether it may be solved again within a tick, which a large one is too costly for.
  bool may_retry = false;
  /// Whether it has few contacts for its bodies, as a tower has and a heap has not.
  bool narrow = false;
  /// Whether a motor or a kinematic body is moving it, however slowly.
  bool driven = false;
};

/// How many times a tick may be solved again, with more substeps or more contacts.
inline constexpr int most_retries = 6;

struct StepScratch {
  std::span<Tether* const> tethers;
  Workers workers;

  /// How many times this tick has been solved already.
  int retries = 0;
  /// One for each of the world's bodies.
  std::vector<Motion> motions;
  std::vector<PathCorner> corners;
  std::vector<Constraint> near;
  std::vector<Constraint> awake_joints;
  std::vector<Constraint> awake_tethers;
  /// Where and how fast contacts first met in this tick.
  std::vector<TouchEvent> hits;
  /// Contacts' forces from before this tick, in case it is solved again.
  std::vector<std::pair<Id, ContactForces>> saved_forces;

  std::vector<Island> islands;
  /// The members of all the islands, one island after another.
  std::vector<Id> island_bodies;
  std::vector<Id> island_contacts;
  std::vector<Id> island_joints;
  std::vector<Id> island_tethers;
  /// For each body, its parent in the union-find that makes the islands.
  std::vector<Id> parents;
  /// Whether an island had to be stopped because its motion could not be solved.
  bool ran_away = false;

  /// For use within one function. The marks are all zero between uses.
  std::vector<Id> ids;
  std::vector<Id> strays;
  std::vector<Id> to_retry;
  std::vector<std::uint8_t> shape_marks;
};

void sort_ids(std::vector<Id>& ids);

/// The acceleration from gravity and the game's forces.
inline Twist acceleration_of(const State& state, const RigidBody& body) {
  if (!body.is_dynamic()) return {};
  const Vec2 linear = state.gravity * body.gravity_scale + body.force.linear() * body.inverse_mass;
  return {linear.x, linear.y, body.force.angle * body.inverse_inertia};
}

/// Calls `visit(from, to)` for each straight part of a body's path in this tick, the last first.
template <class Visit>
void each_leg(const StepScratch& scratch, Id body, Visit visit) {
  const Motion& motion = scratch.motions[body];
  PathCorner to{motion.moved, 1, motion.last_corner};
  for (; to.previous != no_id; to = scratch.corners[to.previous])
    visit(scratch.corners[to.previous], to);
  visit(PathCorner{}, to);
}

}  // namespace tumble::physics
