#include <tumble/physics/body.hpp>

#include "core/signal.hpp"
#include "physics/fixtures.hpp"
#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {

b2Body& raw(const Body& body) { return *WorldState::record(body).body; }
Units units(const Body& body) { return WorldState::of(body).units; }

b2Body& movable(const Body& body) {
  if (raw(body).GetType() == b2_staticBody) {
    throw Error("a static body cannot have a velocity or spin; make it kinematic");
  }
  return raw(body);
}

/// Box2D leaves bodies asleep when what they rest on moves away, or something lands inside them.
void wake_neighbours(const WorldState& state, b2Body& body) {
  if (!body.IsEnabled()) return;
  for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext()) {
    for (int32 i = 0; !fixture->IsSensor() && i < fixture->GetShape()->GetChildCount(); ++i) {
      state.visit_near(fixture->GetAABB(i),
                       [](b2Fixture& near, int32 /*child*/) { near.GetBody()->SetAwake(true); });
    }
  }
  for (b2JointEdge* edge = body.GetJointList(); edge; edge = edge->next)
    edge->other->SetAwake(true);
  body.SetAwake(true);
}

void place(const Body& body, b2Vec2 position, float angle) {
  wake_neighbours(WorldState::of(body), raw(body));
  raw(body).SetTransform(position, angle);
  WorldState::of(body).note_placed(WorldState::record(body));
  wake_neighbours(WorldState::of(body), raw(body));
}

Connection listen(Signal<Body, const Contact&>& signal, std::string_view tag,
                  TouchCallback<Body> callback) {
  return signal.connect([tag = std::string{tag}, callback = std::move(callback)](
                            const Body& other, const Contact& contact) {
    if (!other.alive()) return;  // An earlier callback for this event removed it.
    if (tag.empty() || WorldState::record(other).tag == tag) callback(other, contact);
  });
}

}  // namespace

bool Body::alive() const { return is_alive(handle_, &WorldState::body_slots); }

void Body::remove() const {
  if (!alive()) return;
  WorldState& state = WorldState::of(*this);
  if (state.is_abandoned || (state.removes_body && state.removes_body(*this))) return;
  state.remove_body(handle_.index);
}

std::string Body::tag() const { return WorldState::record(*this).tag; }

BodyType Body::type() const {
  const b2BodyType type = raw(*this).GetType();
  if (type == b2_dynamicBody) return BodyType::dynamic;
  return type == b2_kinematicBody ? BodyType::kinematic : BodyType::static_body;
}

float Body::mass() const { return raw(*this).GetMass(); }
Vec2 Body::position() const { return units(*this).pixels(raw(*this).GetPosition()); }
float Body::rotation() const { return to_degrees(raw(*this).GetAngle()); }

void Body::teleport(Vec2 to) const {
  place(*this, units(*this).point("position", to), raw(*this).GetAngle());
  WorldState::record(*this).target.reset();
  ++WorldState::record(*this).teleports;
}

void Body::teleport(Vec2 to, float rotation) const {
  const float angle = checked_angle("rotation", rotation);
  teleport(to);
  place(*this, raw(*this).GetPosition(), angle);
  WorldState::record(*this).target_angle.reset();
}

void Body::move_to(Vec2 to) const {
  const b2Vec2 position = units(*this).point("position", to);
  if (type() != BodyType::kinematic) return place(*this, position, raw(*this).GetAngle());
  WorldState::record(*this).target = position;
}

void Body::turn_to(float rotation) const {
  const float angle = checked_angle("rotation", rotation);
  if (type() != BodyType::kinematic) return place(*this, raw(*this).GetPosition(), angle);
  WorldState::record(*this).target_angle = angle;
}

Vec2 Body::velocity() const { return units(*this).pixels(raw(*this).GetLinearVelocity()); }
float Body::spin() const { return to_degrees(raw(*this).GetAngularVelocity()); }

void Body::set_velocity(Vec2 velocity) const {
  movable(*this).SetLinearVelocity(units(*this).vector("velocity", velocity));
  // The next substep must take nothing off what the game has set.
  WorldState::record(*this).kick.reset();
}

void Body::set_spin(float spin) const {
  b2Body& body = movable(*this);
  const float rate = checked_angle("spin", spin);
  if (!body.IsFixedRotation() || body.GetType() == b2_kinematicBody) body.SetAngularVelocity(rate);
}

void Body::apply_force(Vec2 force) const {
  raw(*this).ApplyForceToCenter(units(*this).vector("force", force), true);
}

void Body::apply_force(Vec2 force, Vec2 at) const {
  raw(*this).ApplyForce(units(*this).vector("force", force), units(*this).point("at", at), true);
}

void Body::apply_impulse(Vec2 impulse) const {
  raw(*this).ApplyLinearImpulseToCenter(units(*this).vector("impulse", impulse), true);
}

void Body::apply_impulse(Vec2 impulse, Vec2 at) const {
  raw(*this).ApplyLinearImpulse(units(*this).vector("impulse", impulse),
                                units(*this).point("at", at), true);
}

void Body::apply_torque(float torque) const {
  const float scale = units(*this).per_metre;
  raw(*this).ApplyTorque(check::finite("torque", torque) / (scale * scale), true);
}

void Body::set_gravity_scale(float scale) const {
  raw(*this).SetGravityScale(check::within("gravity_scale", scale, -1000, 1000));
  raw(*this).SetAwake(true);
}

void Body::set_damping(float damping) const {
  raw(*this).SetLinearDamping(check::not_negative("damping", damping));
}

void Body::set_spin_damping(float damping) const {
  raw(*this).SetAngularDamping(check::not_negative("spin_damping", damping));
}

void Body::set_filter(Filter filter) const {
  WorldState::record(*this).filter = filter;
  apply_filter(raw(*this), filter);
  wake_neighbours(WorldState::of(*this), raw(*this));
}

bool Body::enabled() const { return raw(*this).IsEnabled(); }

void Body::set_enabled(bool enabled) const {
  if (enabled == this->enabled()) return;
  wake_neighbours(WorldState::of(*this), raw(*this));
  raw(*this).SetEnabled(enabled);
  WorldState::of(*this).note_placed(WorldState::record(*this));
  wake_neighbours(WorldState::of(*this), raw(*this));
}

bool Body::asleep() const { return !raw(*this).IsAwake(); }

Connection Body::on_touch(std::string_view tag, TouchCallback<Body> callback) const {
  return listen(WorldState::record(*this).touched, tag, std::move(callback));
}

Connection Body::on_separate(std::string_view tag, TouchCallback<Body> callback) const {
  return listen(WorldState::record(*this).separated, tag, std::move(callback));
}

std::vector<Body> Body::touching(std::string_view tag) const {
  WorldState& state = WorldState::of(*this);
  std::vector<std::uint32_t> others = state.touches.sensors().partners_of(handle_.index);
  for (b2ContactEdge* edge = raw(*this).GetContactList(); edge; edge = edge->next) {
    if (edge->contact->IsTouching()) others.push_back(WorldState::index_of(edge->other));
  }
  std::erase_if(others, [&](auto other) { return !tag.empty() && state.bodies[other].tag != tag; });
  return state.handles(std::move(others));
}

}  // namespace tumble::physics
