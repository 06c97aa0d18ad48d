#include "physics/world_state.hpp"

#include <tumble/core/time.hpp>

#include "physics/fixtures.hpp"
#include "physics/runaway.hpp"

namespace tumble::physics {
namespace {

b2BodyType to_box2d(BodyType type) {
  if (type == BodyType::dynamic) return b2_dynamicBody;
  return type == BodyType::kinematic ? b2_kinematicBody : b2_staticBody;
}

b2Body* make_ground(b2World& world) {
  const b2BodyDef def;
  return world.CreateBody(&def);
}

}  // namespace

WorldState::WorldState(const WorldDef& def)
    : units{check::within("pixels_per_metre", def.pixels_per_metre, 1, 4096)},
      world(units.vector("gravity", def.gravity)),
      ground(make_ground(world)) {
  world.SetAutoClearForces(false);  // A force lasts through every substep.
  world.SetContactListener(&touches);
  world.SetDestructionListener(this);
}

Body WorldState::handle(std::uint32_t index) const {
  Body body;
  body.handle_ = {link, index, body_slots.generation(index)};
  return body;
}

Rope WorldState::rope_handle(std::uint32_t index) const {
  Rope rope;
  rope.handle_ = {link, index, rope_slots.generation(index)};
  return rope;
}

std::vector<Body> WorldState::handles(std::vector<std::uint32_t> indices) const {
  std::sort(indices.begin(), indices.end(),
            [this](auto a, auto b) { return bodies[a].serial < bodies[b].serial; });
  indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
  std::vector<Body> result;
  result.reserve(indices.size());
  for (const std::uint32_t index : indices) result.push_back(handle(index));
  return result;
}

Body WorldState::add_body(const CompoundDef& def) {
  const BodyDef& how = def.body;
  b2BodyDef made;
  made.type = to_box2d(how.type);
  made.position = units.point("at", def.at);
  made.angle = checked_angle("rotation", def.rotation);
  made.linearDamping = check::not_negative("damping", how.damping);
  made.angularDamping = check::not_negative("spin_damping", how.spin_damping);
  made.gravityScale = check::within("gravity_scale", how.gravity_scale, -1000, 1000);
  made.fixedRotation = how.fixed_rotation;
  made.bullet = how.bullet;
  made.allowSleep = how.can_sleep;
  const b2Vec2 velocity = units.vector("velocity", def.velocity);
  const float spin = checked_angle("spin", def.spin);
  if (made.type == b2_staticBody && (def.velocity != Vec2{} || def.spin != 0)) {
    throw Error("a static body cannot have a velocity or spin; make it kinematic");
  }
  const Fixtures fixtures{def.parts, how, units};

  // Nothing below can fail, so a refused body leaves no trace.
  const std::uint32_t index = body_slots.allocate();
  bodies.resize(body_slots.size());
  made.userData.pointer = index;
  b2Body* body = world.CreateBody(&made);
  fixtures.add_to(*body);
  apply_filter(*body, how.filter);
  const auto* line = std::get_if<ThickLine>(&def.parts[0].shape);
  if (line && made.type == b2_dynamicBody) rolling.add(body, ground, *line, units);
  body->SetLinearVelocity(velocity);
  if (!how.fixed_rotation || how.type == BodyType::kinematic) body->SetAngularVelocity(spin);
  bodies[index] = {.body = body,
                   .serial = ++bodies_made,
                   .tag = def.tag,
                   .filter = how.filter,
                   .several_parts = fixtures.several()};
  note_placed(bodies[index]);
  if (fixtures.any_sensor()) touches.sensors().add(index);
  return handle(index);
}

void WorldState::remove_body(std::uint32_t index) {
  body_slots.release(index, "body", bodies[index].tag, steps);
  touches.sensors().forget(index);
  ropes.forget(bodies[index].body);
  world.DestroyBody(bodies[index].body);
  // Its callbacks are destroyed last, as what they hold may use the world.
  const BodyRecord gone = std::exchange(bodies[index], {});
}

Joint WorldState::add_joint(b2JointDef& def) {
  const std::uint32_t index = joint_slots.allocate();
  joints.resize(joint_slots.size());
  def.userData.pointer = index;
  joints[index] = world.CreateJoint(&def);
  def.bodyA->SetAwake(true);
  def.bodyB->SetAwake(true);
  Joint joint;
  joint.handle_ = {link, index, joint_slots.generation(index)};
  return joint;
}

void WorldState::release_joint(b2Joint* joint) {
  if (rolling.forget(joint)) return;
  const auto index = static_cast<std::uint32_t>(joint->GetUserData().pointer);
  joint_slots.release(index, "joint", "", steps);
  joints[index] = nullptr;
}

void WorldState::step() {
  ++steps;
  keep_the_driven_awake();
  head_for_targets();
  ropes.begin_tick();
  rolling.update();
  const float seconds = tick_seconds / static_cast<float>(substeps);
  for (int left = substeps; left > 0; --left) {
    ropes.before_substep(seconds);
    touches.sensors().begin_substep();
    solve();
    if (left == 1) arrive_at_targets();
    touches.sensors().end_substep();
    ropes.after_substep(seconds);
  }
  world.ClearForces();
  if (!warned_of_speed) warn_at_speed_cap();
  moved.emit();
  touches.report();
  if (*link) ropes.end_tick();
}

void WorldState::solve() {
  ran_away = false;
  world.Step(tick_seconds / static_cast<float>(substeps), velocity_iterations, position_iterations);
  // Each solve starts from the last one's impulses, which after a runaway must be thrown away.
  world.SetWarmStarting(!ran_away);
  if (ran_away && !std::exchange(warned_of_runaway, true)) {
    warn(
        formatted("on tick {}, bodies were stopped because the forces on them could not be "
                  "solved; look for joints that fight, or extreme masses, arms or impulses",
                  steps));
  }
}

// Box2D puts whatever is slow to sleep, and that ends a speed that the game has asked for.
void WorldState::keep_the_driven_awake() {
  for (const BodyRecord& record : bodies) {
    b2Body* body = record.body;
    if (!body || body->GetType() != b2_kinematicBody) continue;
    if (body->GetAngularVelocity() != 0 || body->GetLinearVelocity().LengthSquared() > 0)
      body->SetAwake(true);
  }
  const auto wake_if_slow = [](auto* joint, float tolerance) {
    const float speed = joint->IsMotorEnabled() ? std::abs(joint->GetMotorSpeed()) : 0;
    if (speed == 0 || speed > 2 * tolerance) return;
    for (b2Body* end : {joint->GetBodyA(), joint->GetBodyB()}) end->SetAwake(true);
  };
  for (b2Joint* joint = world.GetJointList(); joint; joint = joint->GetNext()) {
    if (joint->GetType() == e_revoluteJoint)
      wake_if_slow(static_cast<b2RevoluteJoint*>(joint), b2_angularSleepTolerance);
    if (joint->GetType() == e_wheelJoint)
      wake_if_slow(static_cast<b2WheelJoint*>(joint), b2_angularSleepTolerance);
    if (joint->GetType() == e_prismaticJoint)
      wake_if_slow(static_cast<b2PrismaticJoint*>(joint), b2_linearSleepTolerance);
  }
}

void WorldState::head_for_targets() {
  for (BodyRecord& record : bodies) {
    if (!record.target && !record.target_angle) continue;
    b2Body& body = *record.body;
    const Placement own = record.own_rate = {body.GetLinearVelocity(), body.GetAngularVelocity()};
    record.target = record.target.value_or(body.GetPosition()) + tick_seconds * own.position;
    record.target_angle = record.target_angle.value_or(body.GetAngle()) + tick_seconds * own.angle;
    body.SetLinearVelocity(ticks_per_second * (*record.target - body.GetPosition()));
    body.SetAngularVelocity(ticks_per_second * (*record.target_angle - body.GetAngle()));
  }
}

void WorldState::arrive_at_targets() {
  for (BodyRecord& record : bodies) {
    if (!record.target || !record.target_angle) continue;
    // Rounding or the speed cap may have left it short.
    touches.sensors().mark_path(record);
    record.body->SetTransform(*record.target, *record.target_angle);
    record.body->SetLinearVelocity(record.own_rate.position);
    record.body->SetAngularVelocity(record.own_rate.angle);
    record.target.reset();
    record.target_angle.reset();
  }
}

void WorldState::warn_at_speed_cap() {
  const auto rate = static_cast<float>(ticks_per_second * substeps);
  const float top_speed = b2_maxTranslation * rate;
  const float top_spin = b2_maxRotation * rate;
  for (const BodyRecord& record : bodies) {
    if (!record.body || !record.body->IsEnabled()) continue;
    const bool fast = record.body->GetLinearVelocity().Length() >= 0.9999F * top_speed;
    if (!fast && std::abs(record.body->GetAngularVelocity()) < 0.9999F * top_spin) continue;
    warn(formatted(
        "{} is held to this world's top {} of {:.0f} {}/s; remove it if it has fallen out of the "
        "game, or raise `substeps` for more",
        record.tag.empty() ? "a body" : formatted("body \"{}\"", record.tag),
        fast ? "speed" : "spin", fast ? top_speed * units.per_metre : to_degrees(top_spin),
        fast ? "px" : "degrees"));
    warned_of_speed = true;
    return;
  }
}

}  // namespace tumble::physics
