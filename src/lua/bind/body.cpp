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
      .option("group", &Filter::group, "Bodies that share a negative one never touch");
  Type<BodyDef> def = api.record<BodyDef>("BodyDef");
  def.option("type", &BodyDef::type)
      .option("density", &BodyDef::density, "At 1, a 32 px square weighs 1 kg (1)")
      .option("friction", &BodyDef::friction,
              "0 is ice and 1 is rubber (0.4). A contact uses the geometric mean of the two")
      .option("bounce", &BodyDef::bounce,
              "The share of its speed that it keeps (0). A contact uses the greater of the two")
      .option("damping", &BodyDef::damping, "Drag, per second (0)")
      .option("spin_damping", &BodyDef::spin_damping, "The same for spin (0.05)")
      .option("gravity_scale", &BodyDef::gravity_scale)
      .option("fixed_rotation", &BodyDef::fixed_rotation)
      .option("sensor", &BodyDef::sensor)
      .option("bullet", &BodyDef::bullet,
              "Even in a heap of hundreds, it never sinks into another body or pauses")
      .option("can_sleep", &BodyDef::can_sleep)
      .option("filter", &BodyDef::filter);
  def.bound().shorthand.emplace("kind: BodyKind", "", std::initializer_list<Namer>{}, nullptr).set =
      set_kind;
  api.record<Contact>("Contact")
      .property("point", &Contact::point)
      .property("normal", &Contact::normal, "Toward the other body")
      .property("speed", &Contact::speed, "How fast they were closing, in px/s")
      .property("sensor", &Contact::sensor);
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
  api.object<Body>("Body", "A rigid body. A node that has one will do wherever one is wanted")
      .property("alive", &Body::alive)
      .method("remove()", &Body::remove)
      .property("tag", &Body::tag)
      .property("type", &Body::type)
      .property("mass", &Body::mass, "In kg; 0 unless it is dynamic")
      .property("position", &Body::position)
      .property("x", [](const Body& body) { return body.position().x; })
      .property("y", [](const Body& body) { return body.position().y; })
      .property("rotation", &Body::rotation)
      .method(
          "teleport(to, rotation?)",
          [](Body& body, Vec2 to, std::optional<float> rotation) {
            rotation ? body.teleport(to, *rotation) : body.teleport(to);
          },
          "Touches nothing on the way")
      .method("move_to(to)", &Body::move_to,
              "A kinematic body gets there in the next step, pushing what it meets")
      .method("turn_to(rotation)", &Body::turn_to)
      .property("velocity", &Body::velocity, &Body::set_velocity, "In px/s")
      .property("spin", &Body::spin, &Body::set_spin, "In degrees/s")
      .method(
          "apply_force(force, at?)",
          [](Body& body, Vec2 force, Place at) {
            at ? body.apply_force(force, *at) : body.apply_force(force);
          },
          "Throughout the next step. `mass * 980` holds it up against a gravity of 980")
      .method(
          "apply_impulse(impulse, at?)",
          [](Body& body, Vec2 push, Place at) {
            at ? body.apply_impulse(push, *at) : body.apply_impulse(push);
          },
          "Changes its velocity at once, by `impulse / mass`")
      .method("apply_torque(torque)", &Body::apply_torque)
      .method("set_gravity_scale(scale)", &Body::set_gravity_scale)
      .method("set_damping(damping)", &Body::set_damping)
      .method("set_spin_damping(damping)", &Body::set_spin_damping)
      .method("set_filter(filter)", &Body::set_filter)
      .property("enabled", &Body::enabled, &Body::set_enabled, "A disabled one is out of the world")
      .property("asleep", &Body::asleep)
      .method(
          "on_touch(tag: string|fun(other: Body, contact: Contact), callback?: fun(other: Body, "
          "contact: Contact))",
          on_contact<&Body::on_touch>)
      .method("on_separate(tag: string|fun(other: Body), callback?: fun(other: Body))",
              on_contact<&Body::on_separate>)
      .method("touching(tag?)", &Body::touching);
  bind_body_defs(api);
}

}  // namespace tumble::lua::detail
