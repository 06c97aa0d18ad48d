#include "physics/world_state.hpp"

#include <utility>

#include "physics/body_shapes.hpp"

namespace tumble::physics {

WorldState::WorldState(const WorldDef& def) {
  units = {check::within("pixels_per_metre", def.pixels_per_metre, 1, 4096)};
  core.tolerances = Tolerances{units.per_metre};
  core.gravity = check::finite("gravity", def.gravity);
  stepper.threads =
      static_cast<int>(check::within("threads", static_cast<float>(def.threads), 0, 64));
  create_body(core, body_slots.allocate(), {}, {});  // This is `State::ground`.
  bodies.resize(1);
}

void WorldState::copy_from(const WorldState& original) {
  static_cast<WorldValue&>(*this) = original;
  rope_callbacks.resize(original.rope_callbacks.size());
  stepper.threads = original.stepper.threads;
  for (const auto& [a, b, contact, begins] : original.reports_)
    reports_.push_back({counterpart(a, body_slots), counterpart(b, body_slots), contact, begins});
}

Body WorldState::handle(Id index) const {
  Body body;
  body.handle_ = {link, index, body_slots.generation(index)};
  return body;
}

Rope WorldState::rope_handle(Id index) const {
  Rope rope;
  rope.handle_ = {link, index, rope_slots.generation(index)};
  return rope;
}

std::vector<Body> WorldState::handles(std::vector<Id> indices) const {
  std::sort(indices.begin(), indices.end(),
            [this](auto a, auto b) { return bodies[a].serial < bodies[b].serial; });
  indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
  std::vector<Body> result;
  result.reserve(indices.size());
  for (const Id index : indices) result.push_back(handle(index));
  return result;
}

Body WorldState::add_body(const CompoundDef& def) {
  const BodyDef& how = def.body;
  const Vec2 at = units.point("at", def.at);
  const float rotation = check::finite("rotation", def.rotation);
  RigidBody made;
  made.type = how.type;
  made.damping = check::not_negative("damping", how.damping);
  made.spin_damping = check::not_negative("spin_damping", how.spin_damping);
  made.gravity_scale = check::within("gravity_scale", how.gravity_scale, -1000, 1000);
  made.filter = how.filter;
  made.bullet = how.bullet;
  made.can_sleep = how.can_sleep;
  const Vec2 velocity = check::finite("velocity", def.velocity);
  const float spin = to_radians(check::finite("spin", def.spin));
  if (how.type == BodyType::static_body && (def.velocity != Vec2{} || def.spin != 0)) {
    throw Error("a static body cannot have a velocity or spin; make it kinematic");
  }
  made.velocity = {velocity.x, velocity.y, how.fixed_rotation && made.is_dynamic() ? 0 : spin};
  const BodyShapes shapes{def.parts, how, units};

  // Nothing below can fail, so a refused body leaves no trace.
  if (made.is_dynamic()) {
    shapes.weigh(made, how.fixed_rotation);
    if (const auto* line = std::get_if<ThickLine>(&def.parts[0].shape))
      made.rolling_arm = rolling_arm_of(*line, made.spin_damping);
  }
  made.pose = pose_at(made, at, rotation);
  const Id index = body_slots.allocate();
  create_body(core, index, made, shapes.all());
  bodies.resize(body_slots.size());
  bodies[index] = {.serial = ++bodies_made, .tag = def.tag};
  ropes.note_placed(index);
  return handle(index);
}

void WorldState::remove_body(Id index) {
  core.each_joint(index, [this](Id joint, std::size_t /*side*/) { remove_joint(joint); });
  collect_touches();
  body_slots.release(index, "body", bodies[index].tag, steps);
  ropes.forget(core, index);
  destroy_body(core, index);
  if (bodies[index].move != no_id) moves[bodies[index].move] = {};
  bodies[index] = {};
  // The body's callbacks are destroyed last, as what they hold may use the world.
  if (index < body_callbacks.size()) {
    const BodyCallbacks gone = std::exchange(body_callbacks[index], {});
  }
}

KinematicMove& WorldState::move_of(Id index) {
  Id& move = bodies[index].move;
  if (move == no_id) {
    move = static_cast<Id>(moves.size());
    moves.push_back({.body = index});
  }
  return moves[move];
}

WorldState::BodyCallbacks& WorldState::callbacks_of(Id index) {
  if (index >= body_callbacks.size()) body_callbacks.resize(index + 1);
  core.bodies[index].reports_touches = true;
  return body_callbacks[index];
}

Joint WorldState::add_joint(const JointState& made) {
  const Id index = joint_slots.allocate();
  create_joint(core, index, made);
  Joint joint;
  joint.handle_ = {link, index, joint_slots.generation(index)};
  return joint;
}

void WorldState::remove_joint(Id index) {
  joint_slots.release(index, "joint", "", steps);
  destroy_joint(core, index);
}

Rope WorldState::add_rope(const RopeDef& def) {
  const auto end_of = [this](const Anchor& anchor, std::string_view field) {
    if (anchor.body && &of(*anchor.body) != this)
      throw Error("a rope's bodies must be in its own world");
    const Id body = anchor.body ? index_of(*anchor.body) : State::ground;
    return Pivot{body, units.point(field, anchor.at) - core.bodies[body].local_centre};
  };
  const Pivot from = end_of(def.from, "from");
  RopeState made{core, def, from, end_of(def.to, "to")};
  const Id index = rope_slots.allocate();
  ropes.add(core, index, std::move(made));
  rope_callbacks.resize(rope_slots.size());
  return rope_handle(index);
}

void WorldState::remove_rope(Id index) {
  rope_slots.release(index, "rope", "", steps);
  ropes.remove(core, index);
  // The rope's callbacks are destroyed last, as what they hold may use the world.
  const RopeCallbacks gone = std::exchange(rope_callbacks[index], {});
}

void WorldState::step() {
  ++steps;
  core.least_substeps = std::max({substeps, (velocity_iterations + 1) / 2, position_iterations});
  head_for_targets();
  ropes.begin_tick(core, tethers_);
  stepper.step(core, tethers_);
  arrive_at_targets();
  ropes.end_tick(core, stepper);
  if (stepper.ran_away() && !std::exchange(warned_of_runaway_, true)) {
    warn(
        formatted("on tick {}, bodies were stopped because the forces on them could not be "
                  "solved; look for joints that fight, or extreme masses, arms or impulses",
                  steps));
  }
  collect_touches();
  moved.emit();
  report_touches();
  if (*link) report_ropes();
}

void WorldState::head_for_targets() {
  std::erase_if(moves, [this](const KinematicMove& move) {
    if (move.body != no_id) bodies[move.body].move = no_id;
    return !move.target && !move.target_degrees;
  });
  arrivals_.clear();
  for (KinematicMove& move : moves) {
    bodies[move.body].move = static_cast<Id>(arrivals_.size());
    RigidBody& body = core.bodies[move.body];
    Pose target = body.pose;
    if (const auto at = std::exchange(move.target, std::nullopt))
      target = pose_at(body, *at, target.degrees);
    if (const auto degrees = std::exchange(move.target_degrees, std::nullopt)) {
      target.degrees = *degrees;
      target.rotation = rotation_in_degrees(*degrees);
    }
    const auto rate = [](double change) { return static_cast<float>(change * ticks_per_second); };
    move.added = {rate(target.x - body.pose.x), rate(target.y - body.pose.y),
                  rate((target.degrees - body.pose.degrees) / degrees_per_radian)};
    arrivals_.emplace_back(target.moved_by(body.velocity * tick_seconds), body.velocity);
    body.velocity = body.velocity + move.added;
    wake_body(core, move.body);
  }
}

void WorldState::arrive_at_targets() {
  for (std::size_t i = 0; i < moves.size(); ++i) {
    // The body is snapped to its target, as rounding may have left it a little short.
    RigidBody& body = core.bodies[moves[i].body];
    std::tie(body.pose, body.velocity) = arrivals_[i];
  }
}

void WorldState::collect_touches() {
  for (const TouchEvent& event : core.events) {
    const bool in_order = bodies[event.bodies[0]].serial < bodies[event.bodies[1]].serial;
    const Contact contact{event.point, in_order ? event.normal : Vec2{} - event.normal, event.speed,
                          event.sensor};
    reports_.push_back({handle(event.bodies[in_order ? 0 : 1]),
                        handle(event.bodies[in_order ? 1 : 0]), contact, event.begins});
  }
  core.events.clear();
}

void WorldState::report_touches() {
  reporting_.clear();
  reporting_.swap(reports_);
  for (const Report& report : reporting_) {
    const auto both_alive = [&report] { return report.a.alive() && report.b.alive(); };
    const auto tell = [&](const Body& body, const Body& other, const Contact& contact) {
      if (!both_alive() || index_of(body) >= body_callbacks.size()) return;
      BodyCallbacks& callbacks = body_callbacks[index_of(body)];
      (report.begins ? callbacks.touched : callbacks.separated).emit(other, contact);
    };
    Contact mirrored = report.contact;
    mirrored.normal = Vec2{} - mirrored.normal;
    tell(report.a, report.b, report.contact);
    tell(report.b, report.a, mirrored);
    if (both_alive()) (report.begins ? began : ended).emit(report.a, report.b, report.contact);
  }
}

void WorldState::report_ropes() {
  std::vector<Rope> due;
  for (const Id index : ropes.in_order()) {
    RopeState& rope = ropes.at(index);
    if (rope.is_too_tight(core)) rope.cut(core, 0.5F);
    if (rope.unreported_cut || rope.opacity() == 0) due.push_back(rope_handle(index));
  }
  for (const Rope& rope : due) {
    if (rope.alive()) report_cut(index_of(rope));
    if (rope.alive() && rope.opacity() == 0) remove_rope(index_of(rope));
  }
}

void WorldState::report_cut(Id index) {
  if (const auto place = std::exchange(ropes.at(index).unreported_cut, std::nullopt))
    rope_callbacks[index].cut.emit(*place);
}

}  // namespace tumble::physics
