#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {
namespace {

using physics::Joint;
using physics::Limits;
using physics::Motor;
using physics::Spring;

template <class Def>
Type<Def> joint_def(Api& api, std::string_view name, std::string_view doc) {
  Type<Def> type = definition<Def>(api, name, doc);
  type.option("body", &Def::body);
  if constexpr (requires { &Def::to; })
    type.option("to", &Def::to).option("collide", &Def::collide);
  if constexpr (requires { &Def::axis; }) type.option("axis", &Def::axis);
  if constexpr (requires { &Def::limits; }) type.option("limits", &Def::limits);
  if constexpr (requires { &Def::motor; }) type.option("motor", &Def::motor);
  if constexpr (requires { &Def::spring; }) type.option("spring", &Def::spring);
  return type;
}

void bind_ropes(Api& api) {
  using Def = physics::RopeDef;
  using physics::Rope;
  api.record<Def>("WorldRopeDef", "The fields of a `RopeDef` that do not concern drawing")
      .option("from", &Def::from)
      .option("to", &Def::to)
      .option("length", &Def::length)
      .option("links", &Def::links)
      .option("strength", &Def::strength)
      .option("fade", &Def::fade)
      .option("collides", &Def::collides)
      .option("width", &Def::width)
      .option("via", &Def::via)
      .option("friction", &Def::friction)
      .option("filter", &Def::filter);
  api.object<Rope>("WorldRope", "A rope in a physics world, with no node to draw it")
      .property("alive", &Rope::alive, "Whether the rope still exists")
      .method("remove()", &Rope::remove, "Removes the rope at once, with no fading")
      .property("length", &Rope::length, &Rope::set_length,
                "The rope's rest length, in design pixels")
      .method("reel_to(length, speed)", &Rope::reel_to,
              "Winds the rope in or out to a length, at `speed` px/s")
      .property("tension", &Rope::tension,
                "The force with which the rope pulled in the last step, in kg·px/s². It is 0 while "
                "the rope is slack")
      .method("crossing(from, to)", &Rope::crossing,
              "Returns where a swipe would cut the rope, from 0 at its first end to 1 at its "
              "second, or nil if the swipe misses")
      .method(
          "cut(share?)",
          [](Rope& rope, std::optional<float> share) { rope.cut(share.value_or(0.5F)); },
          "Cuts the rope at a share of its length (0.5), counted from its `from` end. It then "
          "fades, and is removed")
      .property("is_cut", &Rope::is_cut, "Whether the rope has been cut or has snapped")
      .method("on_cut(callback: fun(at: Vec2))", &Rope::on_cut,
              "Calls back with the place when the rope is cut or snaps")
      .method(
          "lines()", [](Rope& rope) { return rope.lines(); },
          "Returns the rope's shape as lists of points: one list, or once it is cut, one from each "
          "end")
      .property("opacity", &Rope::opacity,
                "The rope's opacity, which falls from 1 to 0 after it is cut");
}

}  // namespace

void bind_joints(Api& api) {
  positional(api.record<Limits>(
                 "Limits",
                 "A joint's range, in degrees for a revolute joint and in pixels for the others"))
      .option("min", &Limits::min)
      .option("max", &Limits::max);
  positional(api.record<Motor>("Motor"))
      .option("speed", &Motor::speed,
              "The motor's speed, in degrees/s, or in px/s for a prismatic joint")
      .option("strength", &Motor::strength, "The most torque or force that the motor uses");
  positional(api.record<Spring>("Spring"))
      .option("hertz", &Spring::hertz, "How many times the spring swings in a second")
      .option("damping", &Spring::damping,
              "At 0 the spring swings for ever, and at 1 it settles without swinging");
  joint_def<physics::RevoluteDef>(api, "RevoluteDef",
                                  "A hinge. Every joint ties `body` to `to`, or to the world if "
                                  "`to` is left out. Its points are in world coordinates");
  joint_def<physics::PrismaticDef>(api, "PrismaticDef",
                                   "A joint that lets `body` slide along `axis`");
  joint_def<physics::DistanceDef>(
      api, "DistanceDef",
      "A rigid rod. With `spring` it is a spring, and with `limits` alone it is a tether")
      .option("to_at", &physics::DistanceDef::to_at)
      .option("length", &physics::DistanceDef::length);
  joint_def<physics::WeldDef>(
      api, "WeldDef", "A joint that glues two bodies together. With `spring`, it bends at `at`");
  joint_def<physics::WheelDef>(
      api, "WheelDef", "A joint in which `body` is a wheel that turns, and is sprung along `axis`");
  joint_def<physics::MouseDef>(api, "MouseDef",
                               "A joint that drags a point of a body toward a target")
      .option("strength", &physics::MouseDef::strength);
  api.object<Joint>("Joint", "A joint between bodies. It is removed when either of its bodies is")
      .property("alive", &Joint::alive, "Whether the joint still exists")
      .method("remove()", &Joint::remove, "Removes the joint, and leaves its bodies")
      .property("position", &Joint::position,
                "The angle of a revolute joint in degrees, or in pixels the travel of a prismatic "
                "or wheel joint or the length of a distance joint")
      .property("force", &Joint::force,
                "The force that the joint put on its `body` in the last step, in kg·px/s²")
      .method(
          "set_motor(motor?)", &Joint::set_motor,
          "Sets the motor of a revolute, prismatic or wheel joint. Pass no value to turn it off")
      .method(
          "set_limits(limits?)", &Joint::set_limits,
          "Sets the limits of a revolute, prismatic or wheel joint. Pass no value to remove them")
      .method("set_target(target)", &Joint::set_target,
              "Sets the point in the world toward which a mouse joint drags its body");
  bind_ropes(api);
}

}  // namespace tumble::lua::detail
