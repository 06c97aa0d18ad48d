#include <tumble/physics/joint.hpp>

#include <tumble/core/math.hpp>

#include "physics/dynamics/editing.hpp"
#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {

void wake_ends(State& core, const JointState& joint) {
  for (const Id body : joint.bodies) wake_body(core, body);
}

[[noreturn]] void lacks(const char* feature, const char* kinds) {
  throw Error("this joint has no {}; only {} joints do", feature, kinds);
}

void check_is_driven(const JointState& joint, const char* feature) {
  if (joint.kind != JointKind::revolute && joint.kind != JointKind::prismatic &&
      joint.kind != JointKind::wheel)
    lacks(feature, "revolute, prismatic and wheel");
}

void put_limits(JointState& joint, std::optional<Limits> limits, Units units) {
  const bool is_angle = joint.kind == JointKind::revolute;
  if (limits) {
    const float most = is_angle ? to_degrees(farthest) : farthest * units.per_metre;
    check::within("limits.min", limits->min, -most, most);
    check::within("limits.max", limits->max, limits->min, most);
    joint.lower = is_angle ? to_radians(limits->min) : limits->min;
    joint.upper = is_angle ? to_radians(limits->max) : limits->max;
  }
  joint.has_limits = limits.has_value();
}

void put_motor(JointState& joint, std::optional<Motor> motor) {
  if (motor) {
    check::finite("motor.speed", motor->speed);
    joint.strength = check::not_negative("motor.strength", motor->strength);
    joint.motor_speed =
        joint.kind == JointKind::prismatic ? motor->speed : to_radians(motor->speed);
  }
  joint.has_motor = motor.has_value();
}

/// A joint that is being made. The world is changed only once all of it has been checked.
class NewJoint {
 public:
  NewJoint(WorldState& world, JointKind kind, const Body& body, const Body& to, bool collide)
      : world_(world) {
    const auto index_of = [&world](const Body& end) {
      if (&WorldState::of(end) != &world) throw Error("a joint's bodies must be in its own world");
      return WorldState::index_of(end);
    };
    state.kind = kind;
    state.collide = collide;
    state.bodies = {to == Body{} ? State::ground : index_of(to), index_of(body)};
    if (state.bodies[0] == state.bodies[1]) throw Error("a joint cannot tie a body to itself");
    if (!end(0).is_dynamic() && !end(1).is_dynamic())
      throw Error("at least one of a joint's bodies must be dynamic");
    state.reference_degrees = end(1).pose.degrees - end(0).pose.degrees;
  }

  const RigidBody& end(std::size_t side) const { return world_.core.bodies[state.bodies[side]]; }

  /// Returns the point `at`, or if it is unset the position of the body on that side.
  Vec2 point(std::optional<Vec2> at, std::size_t side) const {
    return at ? world_.units.point("at", *at) : position_of(end(side));
  }
  void anchor_at(Vec2 on_base, Vec2 on_body) {
    state.anchors = {end(0).pose.local(on_base), end(1).pose.local(on_body)};
  }
  void anchor_at(Vec2 point) { anchor_at(point, point); }

  void set_axis(Vec2 axis) {
    if (length(check::finite("axis", axis)) < 1e-6F) throw Error("axis must not be zero");
    state.axis = end(0).pose.rotation.unturn(normalized(axis));
  }

  /// Converts a spring's frequency and damping ratio to stiffness and damping. `inverse` selects
  /// the bodies' inverse mass or inverse inertia.
  void set_spring(Spring spring, float RigidBody::*inverse) {
    const float rate =
        static_cast<float>(2 * math::pi) * check::within("spring.hertz", spring.hertz, 0.01F, 1000);
    const float ratio = check::within("spring.damping", spring.damping, 0, 1000);
    const float sum = end(0).*inverse + end(1).*inverse;
    if (sum == 0) return;
    state.stiffness = rate * rate / sum;
    state.damping = 2 * ratio * rate / sum;
  }

  template <class Def>
  Joint add_driven(const Def& def) {
    put_limits(state, def.limits, world_.units);
    put_motor(state, def.motor);
    return add();
  }
  Joint add() { return world_.add_joint(state); }

  JointState state;

 private:
  WorldState& world_;
};

}  // namespace

Joint World::revolute(const RevoluteDef& def) {
  NewJoint joint{state(), JointKind::revolute, def.body, def.to, def.collide};
  joint.anchor_at(joint.point(def.at, 1));
  return joint.add_driven(def);
}

Joint World::prismatic(const PrismaticDef& def) {
  NewJoint joint{state(), JointKind::prismatic, def.body, def.to, def.collide};
  joint.anchor_at(joint.end(1).pose.plus({}));
  joint.set_axis(def.axis);
  return joint.add_driven(def);
}

Joint World::wheel(const WheelDef& def) {
  NewJoint joint{state(), JointKind::wheel, def.body, def.to, def.collide};
  joint.anchor_at(joint.point({}, 1));
  joint.set_axis(def.axis);
  joint.set_spring(def.spring, &RigidBody::inverse_mass);
  return joint.add_driven(def);
}

Joint World::distance(const DistanceDef& def) {
  const Units units = state().units;
  NewJoint joint{state(), JointKind::distance, def.body, def.to, def.collide};
  if (def.to == Body{} && !def.to_at) {
    throw Error("a distance joint needs `to`, a body, or `to_at`, a point in the world");
  }
  const Vec2 on_base = joint.point(def.to_at, 0);
  const Vec2 on_body = joint.point(def.at, 1);
  joint.anchor_at(on_base, on_body);
  // A joint of zero length would have no direction.
  const float least = smallest / 2 * units.per_metre;
  JointState& made = joint.state;
  made.length = std::max(
      def.length ? units.length("length", *def.length, 0) : tumble::distance(on_base, on_body),
      least);
  made.lower = made.upper = made.length;
  made.has_limits = !def.spring;
  if (def.limits) put_limits(made, def.limits, units);
  made.upper = std::max(made.upper, least);
  // A distance is never negative, so a lower limit at zero is moved out of the way.
  if (made.lower <= 0) made.lower = -made.upper;
  if (def.spring) joint.set_spring(*def.spring, &RigidBody::inverse_mass);
  return joint.add();
}

Joint World::weld(const WeldDef& def) {
  NewJoint joint{state(), JointKind::weld, def.body, def.to, def.collide};
  joint.anchor_at(joint.point(def.at, 1));
  if (def.spring) joint.set_spring(*def.spring, &RigidBody::inverse_inertia);
  return joint.add();
}

Joint World::mouse(const MouseDef& def) {
  NewJoint joint{state(), JointKind::mouse, def.body, {}, false};
  joint.anchor_at(joint.point(def.at, 1));
  joint.state.strength = joint.end(1).mass * check::not_negative("strength", def.strength);
  joint.set_spring(def.spring, &RigidBody::inverse_mass);
  return joint.add();
}

bool Joint::alive() const { return is_alive<WorldState>(handle_, &WorldState::joint_slots); }

void Joint::remove() const {
  if (alive()) WorldState::of(*this).remove_joint(handle_.index);
}

float Joint::position() const {
  const State& core = WorldState::of(*this).core;
  const JointState& joint = core.joints[handle_.index];
  const Pose& base = core.bodies[joint.bodies[0]].pose;
  const Pose& body = core.bodies[joint.bodies[1]].pose;
  const Vec2 apart = Vec2{body.x - base.x, body.y - base.y} + body.rotation.turn(joint.anchors[1]) -
                     base.rotation.turn(joint.anchors[0]);
  switch (joint.kind) {
    case JointKind::revolute:
      return static_cast<float>(body.degrees - base.degrees - joint.reference_degrees);
    case JointKind::prismatic:
    case JointKind::wheel: return dot(apart, base.rotation.turn(joint.axis));
    case JointKind::distance: return length(apart);
    default: lacks("position", "revolute, prismatic, wheel and distance");
  }
}

Vec2 Joint::force() const { return WorldState::of(*this).core.joints[handle_.index].reaction; }

void Joint::set_motor(std::optional<Motor> motor) const {
  State& core = WorldState::of(*this).core;
  JointState& joint = core.joints[handle_.index];
  check_is_driven(joint, "motor");
  const auto setting = [&joint] {
    return std::tuple{joint.has_motor, joint.motor_speed, joint.strength};
  };
  const auto before = setting();
  put_motor(joint, motor);
  if (setting() != before) wake_ends(core, joint);
}

void Joint::set_limits(std::optional<Limits> limits) const {
  WorldState& world = WorldState::of(*this);
  JointState& joint = world.core.joints[handle_.index];
  check_is_driven(joint, "limits");
  const auto setting = [&joint] { return std::tuple{joint.has_limits, joint.lower, joint.upper}; };
  const auto before = setting();
  put_limits(joint, limits, world.units);
  if (setting() != before) wake_ends(world.core, joint);
}

void Joint::set_target(Vec2 target) const {
  WorldState& world = WorldState::of(*this);
  JointState& joint = world.core.joints[handle_.index];
  if (joint.kind != JointKind::mouse) lacks("target", "mouse");
  if (world.units.point("target", target) != joint.anchors[0]) wake_ends(world.core, joint);
  joint.anchors[0] = target;
}

}  // namespace tumble::physics
