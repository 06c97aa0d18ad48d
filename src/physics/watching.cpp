#include "physics/watching.hpp"

#include "physics/rope_state.hpp"
#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {

OutlineKind kind_of(const b2Fixture& fixture) {
  const b2Body& body = *fixture.GetBody();
  if (fixture.IsSensor()) return OutlineKind::sensor;
  if (body.GetType() == b2_staticBody) return OutlineKind::static_body;
  if (body.GetType() == b2_kinematicBody) return OutlineKind::kinematic;
  return body.IsAwake() ? OutlineKind::awake : OutlineKind::asleep;
}

std::vector<b2Vec2> local_outline(const b2Shape& shape) {
  if (shape.GetType() == b2Shape::e_chain) {
    const auto& chain = static_cast<const b2ChainShape&>(shape);
    return {chain.m_vertices, chain.m_vertices + chain.m_count};
  }
  if (shape.GetType() == b2Shape::e_polygon) {
    const auto& polygon = static_cast<const b2PolygonShape&>(shape);
    std::vector<b2Vec2> points{polygon.m_vertices, polygon.m_vertices + polygon.m_count};
    points.push_back(polygon.m_vertices[0]);
    return points;
  }
  const b2Vec2 center = static_cast<const b2CircleShape&>(shape).m_p;
  std::vector<b2Vec2> points{center};  // A spoke shows how it turns.
  for (int degrees = 0; degrees <= 360; degrees += 15) {
    const Vec2 rim = direction(static_cast<float>(degrees)) * shape.m_radius;
    points.push_back(center + b2Vec2{rim.x, rim.y});
  }
  return points;
}

}  // namespace

BodyPose pose_of(const Body& body) {
  const BodyRecord& record = WorldState::record(body);
  return {WorldState::of(body).units.pixels(record.body->GetPosition()),
          to_degrees(record.body->GetAngle()), record.teleports};
}

std::uint32_t slot_of(const Body& body) { return WorldState::index_of(body); }

void set_tag(const Body& body, std::string_view tag) { WorldState::record(body).tag = tag; }

bool is_in(const Body& body, const World& world) {
  return &WorldState::of(body) == &WorldState::of(world);
}

void abandon(World& world) { WorldState::of(world).is_abandoned = true; }

void on_moved(World& world, std::function<void()> callback) {
  WorldState::of(world).moved.connect(std::move(callback));
}

void intercept_removals(World& world, std::function<bool(const Body&)> remove) {
  WorldState::of(world).removes_body = std::move(remove);
}

void on_removed(const Rope& rope, std::function<void()> callback) {
  WorldState::of(rope).ropes.at(WorldState::index_of(rope)).on_removed = std::move(callback);
}

void trace_outlines(const World& world,
                    const std::function<void(std::span<const Vec2>, OutlineKind)>& draw) {
  WorldState& state = WorldState::of(world);
  const Units units = state.units;
  std::vector<Vec2> line;
  for (const b2Body* body = state.world.GetBodyList(); body; body = body->GetNext()) {
    if (!body->IsEnabled()) continue;
    for (const b2Fixture* part = body->GetFixtureList(); part; part = part->GetNext()) {
      line.clear();
      for (const b2Vec2 point : local_outline(*part->GetShape())) {
        line.push_back(units.pixels(body->GetWorldPoint(point)));
      }
      draw(line, kind_of(*part));
    }
  }
  for (b2Joint* joint = state.world.GetJointList(); joint; joint = joint->GetNext()) {
    if (joint->GetType() == e_ropeJoint || joint->GetType() == e_frictionJoint) continue;
    line = {units.pixels(joint->GetBodyB()->GetPosition()), units.pixels(joint->GetAnchorB()),
            units.pixels(joint->GetAnchorA())};
    if (joint->GetBodyA() != state.ground) {
      line.push_back(units.pixels(joint->GetBodyA()->GetPosition()));
    }
    draw(line, OutlineKind::joint);
  }
  for (const std::uint32_t index : state.ropes.in_order()) {
    for (const std::vector<Vec2>& points : state.rope_handle(index).lines())
      draw(points, OutlineKind::joint);
  }
  for (b2Contact* contact = state.world.GetContactList(); contact; contact = contact->GetNext()) {
    b2WorldManifold manifold{};
    contact->GetWorldManifold(&manifold);
    for (int32 i = 0; i < contact->GetManifold()->pointCount; ++i) {
      const b2Vec2 point = manifold.points[i];
      line = {units.pixels(point), units.pixels(point + 0.3F * manifold.normal)};
      draw(line, OutlineKind::contact);
    }
  }
}

}  // namespace tumble::physics
