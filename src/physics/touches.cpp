#include "physics/touches.hpp"

#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {

std::pair<std::uint32_t, std::uint32_t> bodies_of(b2Contact& contact) {
  return {WorldState::index_of(contact.GetFixtureA()->GetBody()),
          WorldState::index_of(contact.GetFixtureB()->GetBody())};
}

}  // namespace

bool Touches::wanted(std::uint32_t a, std::uint32_t b) const {
  if (!state_.body_slots.used(a) || !state_.body_slots.used(b)) return false;
  const auto listens = [this](std::uint32_t index) {
    return !state_.bodies[index].touched.empty() || !state_.bodies[index].separated.empty();
  };
  return !began_.empty() || !ended_.empty() || listens(a) || listens(b);
}

void Touches::add_begin(std::uint32_t a, std::uint32_t b, b2Vec2 point, b2Vec2 normal,
                        bool sensor) {
  const b2Vec2 closing = state_.bodies[a].body->GetLinearVelocityFromWorldPoint(point) -
                         state_.bodies[b].body->GetLinearVelocityFromWorldPoint(point);
  const Contact contact{.point = state_.units.pixels(point),
                        .normal = {normal.x, normal.y},
                        .speed = std::max(0.0F, b2Dot(closing, normal)) * state_.units.per_metre,
                        .sensor = sensor};
  events_.push_back({state_.handle(a), state_.handle(b), contact, true});
}

void Touches::add_end(std::uint32_t a, std::uint32_t b, bool sensor) {
  events_.push_back({state_.handle(a), state_.handle(b), {.sensor = sensor}, false});
  if (!state_.world.IsLocked()) step_start_ = events_.size();
}

bool Touches::touch_elsewhere(b2Contact& contact) const {
  b2Body* a = contact.GetFixtureA()->GetBody();
  b2Body* b = contact.GetFixtureB()->GetBody();
  if (!state_.record(a).several_parts && !state_.record(b).several_parts) return false;
  if (a->GetType() != b2_dynamicBody) std::swap(a, b);  // The ground's list is the longer.
  for (b2ContactEdge* edge = a->GetContactList(); edge; edge = edge->next) {
    if (edge->other == b && edge->contact != &contact && edge->contact->IsTouching()) return true;
  }
  return false;
}

/// Sliding from one part of a body to the next ends one contact and begins another in one step.
bool Touches::cancel_end(std::uint32_t a, std::uint32_t b) {
  if (!state_.bodies[a].several_parts && !state_.bodies[b].several_parts) return false;
  for (std::size_t i = events_.size(); i-- > step_start_;) {
    const Event& event = events_[i];
    const auto x = WorldState::index_of(event.a);
    const auto y = WorldState::index_of(event.b);
    if (event.contact.sensor || std::minmax(x, y) != std::minmax(a, b)) continue;
    if (event.begins) return false;
    events_.erase(events_.begin() + static_cast<std::ptrdiff_t>(i));
    return true;
  }
  return false;
}

void Touches::BeginContact(b2Contact* contact) {
  const auto [a, b] = bodies_of(*contact);
  if (!wanted(a, b) || touch_elsewhere(*contact) || cancel_end(a, b)) return;
  b2WorldManifold manifold{};
  contact->GetWorldManifold(&manifold);
  const b2Vec2 last = manifold.points[contact->GetManifold()->pointCount - 1];
  add_begin(a, b, 0.5F * (manifold.points[0] + last), manifold.normal, false);
}

void Touches::EndContact(b2Contact* contact) {
  const auto [a, b] = bodies_of(*contact);
  if (wanted(a, b) && !touch_elsewhere(*contact)) add_end(a, b, false);
}

void Touches::PreSolve(b2Contact* contact, const b2Manifold* /*old*/) {
  if (sensors_.empty()) return;
  const auto [a, b] = bodies_of(*contact);
  sensors_.mark_path(state_.bodies[a]);
  sensors_.mark_path(state_.bodies[b]);
}

void Touches::report() {
  reporting_.clear();
  reporting_.swap(events_);
  step_start_ = 0;
  for (const Event& event : reporting_) {
    const auto both_alive = [&event] { return event.a.alive() && event.b.alive(); };
    const auto signal = event.begins ? &BodyRecord::touched : &BodyRecord::separated;
    Contact mirrored = event.contact;
    mirrored.normal = -mirrored.normal;
    if (both_alive()) (WorldState::record(event.a).*signal).emit(event.b, event.contact);
    if (both_alive()) (WorldState::record(event.b).*signal).emit(event.a, mirrored);
    if (both_alive()) (event.begins ? began_ : ended_).emit(event.a, event.b, event.contact);
  }
}

}  // namespace tumble::physics
