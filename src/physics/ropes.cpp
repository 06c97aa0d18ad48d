#include "physics/ropes.hpp"

#include "physics/rope_state.hpp"
#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {

/// For a body that hangs from several ropes.
constexpr int trimming_passes = 6;

}  // namespace

Ropes::Ropes(WorldState& state) : state_(state) {}
Ropes::~Ropes() = default;

Rope Ropes::add(const RopeDef& def) {
  auto made = std::make_unique<RopeState>(state_, def);
  const std::uint32_t index = state_.rope_slots.allocate();
  states_.resize(state_.rope_slots.size());
  states_[index] = std::move(made);
  order_.push_back(index);
  return state_.rope_handle(index);
}

void Ropes::remove(std::uint32_t index) {
  state_.rope_slots.release(index, "rope", "", state_.steps);
  std::erase(order_, index);
  // Its callbacks are destroyed last, as what they hold may use the world.
  const std::unique_ptr<RopeState> gone = std::move(states_[index]);
  gone->tension.part(state_.world);
}

void Ropes::forget(const b2Body* body) {
  for (const std::uint32_t index : order_) at(index).forget(body);
}

void Ropes::begin_tick() {
  for (const std::uint32_t index : order_) at(index).begin_tick();
}

void Ropes::before_substep(float seconds) {
  for (const std::uint32_t index : kicked_) {
    b2Body* body = state_.bodies[index].body;
    if (const auto kick = std::exchange(state_.bodies[index].kick, std::nullopt))
      body->ApplyLinearImpulseToCenter(-body->GetMass() * *kick, false);
  }
  kicked_.clear();
  bool any_collides = false;
  for (const std::uint32_t index : order_) {
    at(index).before_substep(seconds);
    any_collides = any_collides || at(index).collides();
  }
  if (!any_collides) return;
  for (BodyRecord& record : state_.bodies) {
    if (record.body) record.before = record.body->GetTransform();
  }
}

void Ropes::after_substep(float seconds) {
  for (const std::uint32_t index : order_) at(index).after_substep(seconds);
  catch_up_velocities(seconds);
  for (const std::uint32_t index : order_) {
    // A load that is asleep pulls as it last did.
    const Tension& tension = at(index).tension;
    if (tension.bodies().empty() || tension.bodies()[0]->IsAwake())
      at(index).force = tension.impulse() / seconds;
  }
}

// Box2D's velocities are those of half a substep ago, so a swinging body would seem to gain and
// lose a few percent of its energy. This brings them up to date (RATTLE), and the next substep
// undoes it.
void Ropes::catch_up_velocities(float seconds) {
  swinging_.clear();
  for (const std::uint32_t index : order_) {
    if (!at(index).tension.swings()) continue;
    swinging_.push_back(&at(index));
    for (b2Body* body : at(index).tension.bodies()) {
      std::optional<b2Vec2>& kick = state_.record(body).kick;
      if (kick) continue;
      kick = (body->GetGravityScale() * seconds / 2) * state_.world.GetGravity();
      body->ApplyLinearImpulseToCenter(body->GetMass() * *kick, false);
      kicked_.push_back(WorldState::index_of(body));
    }
  }
  for (int pass = 0; pass < (swinging_.size() > 1 ? trimming_passes : 1); ++pass) {
    for (RopeState* rope : swinging_) rope->tension.trim_velocities();
  }
}

void Ropes::end_tick() {
  std::vector<Rope> due;
  for (const std::uint32_t index : order_) {
    if (at(index).is_too_tight()) at(index).cut(0.5F);
    if (at(index).unreported_cut || at(index).opacity() == 0)
      due.push_back(state_.rope_handle(index));
  }
  for (const Rope& rope : due) {
    if (rope.alive()) report(WorldState::index_of(rope));
    if (rope.alive() && rope.opacity() == 0) remove(WorldState::index_of(rope));
  }
}

void Ropes::report(std::uint32_t index) {
  if (const auto place = std::exchange(at(index).unreported_cut, std::nullopt)) {
    at(index).cut_signal.emit(*place * state_.units.per_metre);
  }
}

void Ropes::hash(Hasher& hasher) const {
  for (const std::uint32_t index : order_) {
    hasher.point({at(index).tension.length, at(index).opacity()});
    for (const Cord& cord : at(index).cords) {
      for (const Vec2 point : cord.points()) hasher.point(point);
    }
  }
}

}  // namespace tumble::physics
