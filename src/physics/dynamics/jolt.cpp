#include "physics/dynamics/jolt.hpp"

#include <limits>

namespace tumble::physics {
namespace {

/// A jolt that is gentler than this, in metres a second, is left to the contacts.
constexpr float least_jolt = 0.25F;
/// A surface whose normal has less of `up` in it than this is a wall, and holds nothing up.
constexpr float least_upward_share = 0.2F;

}  // namespace

void pass_on_jolt(SolverBodies& bodies, const Island& island) {
  const State& state = *bodies.state;
  const StepScratch& scratch = *bodies.scratch;
  if (island.bodies.count < 2 || island.tethers.count > 0) return;
  const Vec2 up = -normalized(state.gravity);
  const float least = least_jolt * state.tolerances.metre;
  constexpr float none = std::numeric_limits<float>::max();
  float jolt = none;
  float slowest_floor = none;
  for (const Id id : island.contacts.of(scratch.island_contacts)) {
    const ContactPair& contact = state.contacts[id];
    const auto [floor, rider] = contact.bodies;
    const float share = dot(contact.geometry.normal, up);
    if (scratch.motions[floor].island != no_id || share < least_upward_share) continue;
    const Twist rising = state.bodies[floor].velocity;
    for (std::size_t point = 0; point < 2; ++point) {
      if (contact.forces.normal[point] == 0) continue;
      const float closing = -contact.geometry.growth(point, rising, state.bodies[rider].velocity);
      jolt = std::min(jolt, closing / share);
      if (jolt < least) return;
      slowest_floor = std::min(slowest_floor, dot(rising.linear(), up));
    }
  }
  if (jolt == none) return;
  for (const Id id : island.joints.of(scratch.island_joints)) {
    for (const Id body : state.joints[id].bodies) {
      if (!state.bodies[body].is_dynamic()) return;
    }
  }
  // No body is made to rise faster than its floor, so a jolt adds no energy of its own.
  const auto ids = island.bodies.of(scratch.island_bodies);
  const auto is_carried = [&](Id id) {
    return state.bodies[id].supported || state.bodies[id].joint_count > 0;
  };
  for (const Id id : ids) {
    if (is_carried(id))
      jolt = std::min(jolt, slowest_floor - dot(state.bodies[id].velocity.linear(), up));
  }
  if (jolt < least) return;
  for (const Id id : ids) {
    Twist& velocity = bodies.velocities[scratch.motions[id].slot];
    if (is_carried(id)) velocity = velocity + Twist{up.x, up.y} * jolt;
  }
}

}  // namespace tumble::physics
