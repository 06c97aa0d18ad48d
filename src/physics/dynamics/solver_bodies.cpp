#include "physics/dynamics/solver_bodies.hpp"

namespace tumble::physics {

Kick::Kick(const State& state, const RigidBody& body, float seconds) {
  const Twist acceleration = acceleration_of(state, body);
  // These are e^-x and (1 - e^-x) / x to second order, in forms that keep falling however great x
  // is.
  const auto drag = [seconds](float damping) {
    if (damping == 0) return Vec2{1, seconds};
    const float x = damping * seconds;
    const float share = 1 / (1 + x * (1 + x / 2));
    return Vec2{share, seconds * (1 + x / 2) * share};
  };
  const Vec2 linear = drag(body.damping);
  const Vec2 angular = drag(body.spin_damping);
  kept = {linear.x, linear.x, angular.x, 1};
  added = acceleration * Twist{linear.y, linear.y, angular.y};
}

Kick Kick::half() const {
  const float linear = std::sqrt(kept.x);
  const float angular = std::sqrt(kept.angle);
  Kick result;
  result.kept = {linear, linear, angular, 1};
  result.added = {added.x / (1 + linear), added.y / (1 + linear), added.angle / (1 + angular)};
  return result;
}

void SolverBodies::load(State& world, StepScratch& work, std::span<const Id> islands) {
  state = &world;
  scratch = &work;
  substeps = work.islands[islands[0]].substeps;
  seconds = tick_seconds / static_cast<float>(substeps);
  bodies.assign(1, {});
  velocities.assign(1, {});
  for (const Id island : islands) {
    for (const Id id : work.islands[island].bodies.of(work.island_bodies)) {
      const RigidBody& body = world.bodies[id];
      work.motions[id].slot = static_cast<Id>(bodies.size());
      work.motions[id].last_corner = no_id;
      bodies.push_back({{world, body, seconds},
                        body.velocity,
                        id,
                        body.inverse_mass,
                        body.inverse_inertia,
                        body.arm,
                        std::min(body.thickness, world.tolerances.metre / 2) *
                            (work.islands[island].may_retry ? 0.5F : 1.5F),
                        no_id,
                        !body.supported});
      velocities.push_back(body.velocity);
    }
  }
  dynamic_count = static_cast<Id>(bodies.size() - 1);
  moves.assign(bodies.size(), {});
  marks.assign(bodies.size(), no_id);
}

Id SolverBodies::slot_of_other(Id id) {
  const RigidBody& body = state->bodies[id];
  if (!body.awake) return 0;
  Id& slot = scratch->motions[id].slot;
  if (slot < bodies.size() && bodies[slot].id == id) return slot;
  slot = static_cast<Id>(bodies.size());
  // A platform that eases along changes its velocity a little in each tick. Taken all at once, that
  // would unload its riders for a substep and let them creep, so it is spread over the substeps.
  const Vec2 change = body.velocity.linear() - body.last_velocity;
  const bool is_gentle = length(change) <= length(state->gravity) * tick_seconds;
  Kick kick;
  if (is_gentle) kick.added = Twist{change.x, change.y} * (1 / static_cast<float>(substeps));
  bodies.push_back({.kick = kick, .path_velocity = body.velocity, .id = id, .arm = body.arm});
  velocities.push_back(body.velocity - kick.added * (static_cast<float>(substeps + 1) / 2));
  moves.emplace_back();
  marks.push_back(no_id);
  return slot;
}

void SolverBodies::add_corner(Id slot, float time, Twist moved) {
  Id& last = scratch->motions[bodies[slot].id].last_corner;
  const float latest = last == no_id ? 0 : scratch->corners[last].time;
  if (time < latest) return;
  bodies[slot].path_velocity = velocities[slot];
  if (time == latest || time >= 1) return;
  scratch->corners.push_back({moved, time, last});
  last = static_cast<Id>(scratch->corners.size() - 1);
}

}  // namespace tumble::physics
