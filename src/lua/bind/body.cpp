#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {
namespace {

using physics::Filter;

enum class BodyKind { static_body, kinematic, dynamic, sensor };

void set_kind(void* def, const Slot& slot) {
  const BodyKind kind = Convert<BodyKind>::get(slot);
  BodyDef& body = *static_cast<BodyDef*>(def);
  body.sensor = kind == BodyKind::sensor;
  body.type = body.sensor ? BodyType::static_body : static_cast<BodyType>(kind);
}

template <Connection (Body::*listen)(std::string_view, physics::TouchCallback<Body>) const>
Connection on_contact(Body& body, const Slot& tag, const Slot& callback) {
  const auto [name, function] = touch_arguments<Body>(tag, callback);
  return (body.*listen)(name, function);
}

void bind_body_defs(Api& api) {
  api.choice<BodyType>("BodyType", {"static", "kinematic", "dynamic"})
      .choice<BodyKind>("BodyKind", {"static", "kinematic", "dynamic", "sensor"},
                        "A sensor is static, and reports touches but stops nothing");
  positional(api.record<Filter>("Filter",
                                "Two bodies touch if each one's category is in the other's mask"))
      .option("category", &Filter::category)
      .option("mask", &Filter::mask)
      .option("group", &Filter::group,
              "Bodies that share a negative group never touch, and those that share a positive one "
              "always do");
  Type<BodyDef> def = api.record<BodyDef>("BodyDef");
  def.option("type", &BodyDef::type)
      .option("density", &BodyDef::density,
              "The density in kg/m² (1). At 1, a 32 px square weighs 1 kg")
      .option("friction", &BodyDef::friction,
              "The friction (0.4), where 0 is ice and 1 is rubber. A contact uses the geometric "
              "mean of its two bodies' values")
      .option("bounce", &BodyDef::bounce,
              "The share of its speed that the body keeps in a bounce (0). A contact uses the "
              "greater of its two bodies' values")
      .option("damping", &BodyDef::damping, "The drag on the body's velocity, per second (0)")
      .option("spin_damping", &BodyDef::spin_damping,
              "The drag on the body's spin, per second (0.05)")
      .option("gravity_scale", &BodyDef::gravity_scale)
      .option("fixed_rotation", &BodyDef::fixed_rotation)
      .option("sensor", &BodyDef::sensor)
      .option(
          "bullet", &BodyDef::bullet,
          "A bullet never sinks into another body or pauses for a tick, even in a heap of hundreds")
      .option("can_sleep", &BodyDef::can_sleep)
      .option("filter", &BodyDef::filter);
  def.bound().shorthand.emplace("kind: BodyKind", "", std::initializer_list<Namer>{}, nullptr).set =
      set_kind;
  api.record<Contact>("Contact")
      .property("point", &Contact::point, "The point in the world where the bodies met")
      .property("normal", &Contact::normal,
                "A vector of length 1 that points toward the other body")
      .property("speed", &Contact::speed,
                "How fast the bodies were closing along the normal, in px/s")
      .property("sensor", &Contact::sensor,
                "Whether a sensor felt the touch, so that nothing collided");
}

}  // namespace

std::string Convert<Body>::name(bool is_given) { return is_given ? "Body|Node" : "Body"; }

Body Convert<Body>::get(const Slot& slot) {
  if (!slot.is_object(id_of<Node>())) return *static_cast<Body*>(slot.object(id_of<Body>()));
  Actor actor;
  static_cast<Node&>(actor) = Convert<Node>::get(slot);
  return actor.body();
}

void Convert<Body>::push(const Stack& stack, const Body& value) {
  value == Body{} ? stack.nil() : stack.object(id_of<Body>(), holding_of(value));
}

physics::Anchor Convert<physics::Anchor>::get(const Slot& slot) {
  if (slot.kind() == Slot::Kind::object) return Convert<Body>::get(slot);
  if (slot.kind() != Slot::Kind::table) slot.refuse("a point or a body");
  physics::Anchor anchor;
  slot.with(1, [&anchor](const Slot& first) {
    if (first.kind() == Slot::Kind::object) anchor.body = Convert<Body>::get(first);
  });
  if (!anchor.body) return Convert<Vec2>::get(slot);
  slot.with(2, [&anchor](const Slot& at) { anchor.at = Convert<Vec2>::get(at); });
  return anchor;
}

void bind_body(Api& api) {
  using Place = std::optional<Vec2>;
  api.object<Body>("Body",
                   "A rigid body. Any function that takes a body also takes a node that has one")
      .property("alive", &Body::alive, "Whether the body still exists")
      .method("remove()", &Body::remove,
              "Removes the body with its joints and callbacks, and its node if it has one")
      .property("tag", &Body::tag, "The name by which touch callbacks know the body")
      .property("type", &Body::type, "Whether the body is static, kinematic or dynamic")
      .property("mass", &Body::mass, "The body's mass in kg, which is 0 unless it is dynamic")
      .property("position", &Body::position, "The body's position in the world, in design pixels")
      .property(
          "x", [](const Body& body) { return body.position().x; }, "The x of the body's position")
      .property(
          "y", [](const Body& body) { return body.position().y; }, "The y of the body's position")
      .property("rotation", &Body::rotation, "The body's rotation, in degrees counter-clockwise")
      .method(
          "teleport(to, rotation?)",
          [](Body& body, Vec2 to, std::optional<float> rotation) {
            rotation ? body.teleport(to, *rotation) : body.teleport(to);
          },
          "Puts the body at a position at once, touching nothing on the way")
      .method("move_to(to)", &Body::move_to,
              "Moves a kinematic body to a position during the next step, pushing what it meets. "
              "Any other body is put there at once")
      .method("turn_to(rotation)", &Body::turn_to,
              "Turns the body to an angle in degrees, in the way that `move_to` moves it")
      .property("velocity", &Body::velocity, &Body::set_velocity, "The body's velocity, in px/s")
      .property("spin", &Body::spin, &Body::set_spin, "The body's spin, in degrees/s")
      .method(
          "apply_force(force, at?)",
          [](Body& body, Vec2 force, Place at) {
            at ? body.apply_force(force, *at) : body.apply_force(force);
          },
          "Pushes the body throughout the next step, at a point in the world or else at its centre "
          "of mass. A force of `mass * 980` holds it up against a gravity of 980")
      .method(
          "apply_impulse(impulse, at?)",
          [](Body& body, Vec2 push, Place at) {
            at ? body.apply_impulse(push, *at) : body.apply_impulse(push);
          },
          "Changes the body's velocity at once, by `impulse / mass`. It acts at a point in the "
          "world, or else at the centre of mass")
      .method("apply_torque(torque)", &Body::apply_torque,
              "Twists the body counter-clockwise throughout the next step. A torque is a force "
              "times its arm in pixels")
      .method("set_gravity_scale(scale)", &Body::set_gravity_scale,
              "Sets the factor by which gravity acts on this body. At 0 the body floats")
      .method("set_damping(damping)", &Body::set_damping,
              "Sets the drag on the body's velocity, per second")
      .method("set_spin_damping(damping)", &Body::set_spin_damping,
              "Sets the drag on the body's spin, per second")
      .method("set_filter(filter)", &Body::set_filter, "Sets which other bodies this one can touch")
      .property("enabled", &Body::enabled, &Body::set_enabled,
                "Whether the body takes part in the world. A disabled body keeps its state")
      .property("asleep", &Body::asleep,
                "Whether the body is at rest, and so is not being simulated")
      .method(
          "on_touch(tag: string|fun(other: Body, contact: Contact), callback?: fun(other: Body, "
          "contact: Contact))",
          on_contact<&Body::on_touch>,
          "Calls back when this body starts to touch one with the tag, or any body if no tag is "
          "given")
      .method("on_separate(tag: string|fun(other: Body), callback?: fun(other: Body))",
              on_contact<&Body::on_separate>,
              "Calls back when this body stops touching one with the tag, or any body if no tag is "
              "given")
      .method("touching(tag?)", &Body::touching,
              "Returns the bodies that this one touches now, oldest first. With a tag, it returns "
              "only those that have it");
  bind_body_defs(api);
}

}  // namespace tumble::lua::detail
