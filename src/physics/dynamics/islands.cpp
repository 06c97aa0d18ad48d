#include "physics/dynamics/islands.hpp"

#include <utility>

namespace tumble::physics {
namespace {

/// An island sleeps once it has been slower than a pixel a second for this long, and has slowed.
constexpr int ticks_to_sleep = 30;
/// In metres a second. Below the second, it need not have slowed.
constexpr float resting_speed = 1.0F / 32;
constexpr float imperceptible_speed = resting_speed / 50;

Id root_of(std::vector<Id>& parents, Id body) {
  while (parents[body] != body) body = parents[body] = parents[parents[body]];
  return body;
}

/// Calls `visit(list, id, bodies)` for each near contact, joint and tether. `list` is the member of
/// `Island` for its kind.
template <class Visit>
void each_constraint(const State& state, const StepScratch& scratch, Visit visit) {
  for (const Constraint& contact : scratch.near) visit(&Island::contacts, contact.id, contact.bodies);
  for (const Constraint& joint : scratch.awake_joints) visit(&Island::joints, joint.id, joint.bodies);
  for (Id id = 0; id < scratch.tethers.size(); ++id) {
    if (is_awake(state, *scratch.tethers[id])) visit(&Island::tethers, id, scratch.tethers[id]->bodies);
  }
}

void list_awake_joints(const State& state, StepScratch& scratch, Id body) {
  state.each_joint(body, [&](Id id, std::size_t side) {
    const auto bodies = state.joints[id].bodies;
    const RigidBody& other = state.bodies[bodies[1 - side]];
    if (other.enabled && (side == 1 || !other.is_dynamic())) scratch.awake_joints.push_back({id, bodies});
  });
}

}  // namespace

bool is_awake(const State& state, const Tether& tether) {
  return std::any_of(tether.bodies.begin(), tether.bodies.end(),
                     [&state](Id id) { return state.bodies[id].is_dynamic() && state.bodies[id].awake; });
}

void build_islands(const State& state, StepScratch& scratch) {
  // Only awake dynamic bodies have a parent.
  std::vector<Id>& parents = scratch.parents;
  parents.resize(state.bodies.size(), no_id);
  std::vector<Id>& members = scratch.ids;
  members.clear();
  scratch.awake_joints.clear();
  for (const Id id : state.awake_bodies) {
    if (!state.bodies[id].awake || !state.bodies[id].is_dynamic()) continue;
    members.push_back(parents[id] = id);
    scratch.motions[id].island = no_id;
    list_awake_joints(state, scratch, id);
  }
  each_constraint(state, scratch, [&](auto /*list*/, Id /*id*/, const auto& bodies) {
    Id root = no_id;
    for (const Id body : bodies) {
      if (parents[body] == no_id) continue;
      const Id other = root_of(parents, body);
      if (root == no_id) root = other;
      root = parents[std::max(root, other)] = std::min(root, other);
    }
  });

  scratch.islands.clear();
  for (const Id id : members) {
    Id& index = scratch.motions[root_of(parents, id)].island;
    if (index == no_id) {
      index = static_cast<Id>(scratch.islands.size());
      scratch.islands.emplace_back();
    }
    Motion& motion = scratch.motions[id];
    Island& island = scratch.islands[motion.island = index];
    ++island.bodies.count;
    island.pending = island.pending || motion.pending;
  }
  // From here on, a body's parent is its island.
  for (const Id id : members) parents[id] = scratch.motions[id].island;
  const auto island_of = [&](const auto& bodies) -> Island& {
    Id index = no_id;
    for (const Id body : bodies) index = std::min(index, parents[body]);
    return scratch.islands[index];
  };
  each_constraint(state, scratch, [&](auto list, Id /*id*/, const auto& bodies) {
    Island& island = island_of(bodies);
    ++(island.*list).count;
    for (const Id body : bodies)
      island.driven = island.driven || (parents[body] == no_id && state.bodies[body].awake);
  });

  const auto make_room = [&](IdRange Island::*list, std::vector<Id>& ids) {
    Id size = 0;
    for (Island& island : scratch.islands) {
      IdRange& range = island.*list;
      range.first = size;
      size += std::exchange(range.count, 0);
    }
    ids.resize(size);
  };
  make_room(&Island::bodies, scratch.island_bodies);
  make_room(&Island::contacts, scratch.island_contacts);
  make_room(&Island::joints, scratch.island_joints);
  make_room(&Island::tethers, scratch.island_tethers);
  each_constraint(state, scratch, [&](auto list, Id id, const auto& bodies) {
    IdRange& range = island_of(bodies).*list;
    (list == &Island::contacts ? scratch.island_contacts
     : list == &Island::joints ? scratch.island_joints
                               : scratch.island_tethers)[range.first + range.count++] = id;
  });
  for (const Id id : members) {
    IdRange& range = scratch.islands[std::exchange(parents[id], no_id)].bodies;
    scratch.island_bodies[range.first + range.count++] = id;
  }
}

void sleep_islands(State& state, StepScratch& scratch) {
  const float metre = state.tolerances.metre;
  for (const Island& island : scratch.islands) {
    const auto ids = island.bodies.of(scratch.island_bodies);
    bool may_sleep = !scratch.motions[ids[0]].driven;
    bool held = island.joints.count + island.tethers.count > 0;
    bool pulled = false;
    float speed = 0;
    float earlier_speed = 0;
    int ticks = ticks_to_sleep;
    for (const Id id : ids) {
      const RigidBody& body = state.bodies[id];
      speed = std::max({speed, body.velocity.bound(body.extent),
                        scratch.motions[id].moved.bound(body.extent) * ticks_per_second});
      may_sleep = may_sleep && body.can_sleep && speed < resting_speed * metre;
      if (!may_sleep) break;
      held = held || body.supported;
      pulled = pulled || acceleration_of(state, body) != Twist{};
      earlier_speed = std::max(earlier_speed, body.rest_speed);
      ticks = std::min<int>(ticks, body.rest_ticks);
    }
    // What is starting to fall or topple is slow too, but it is not slowing.
    const bool slowed = speed < imperceptible_speed * metre || speed < earlier_speed * 0.999F;
    may_sleep = may_sleep && (held || !pulled) && (ticks < ticks_to_sleep || slowed);
    const bool sleeps = may_sleep && ticks == ticks_to_sleep;
    for (std::size_t i = 0; i < ids.size(); ++i) {
      RigidBody& body = state.bodies[ids[i]];
      body.rest_ticks = static_cast<std::uint8_t>(may_sleep && !sleeps ? ticks + 1 : 0);
      if (ticks == 0) body.rest_speed = speed;
      if (!sleeps) continue;
      body.awake = false;
      body.velocity = {};
      body.next_asleep = ids[(i + 1) % ids.size()];
    }
  }
}

}  // namespace tumble::physics
