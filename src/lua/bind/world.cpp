#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {
namespace {

using physics::Part;
using physics::World;

Held<World> make_world(const Slot& def) {
  using Own = std::optional<World>;
  const auto world = std::make_shared<Own>(
      Convert<std::optional<physics::WorldDef>>::get(def).value_or(physics::WorldDef{}));
  if (def.vm.worlds) def.vm.worlds->push_back(world);
  return {{.pointer = &world->value(),  // NOLINT(bugprone-unchecked-optional-access)
           .owner = world,
           .is_alive = [](const void* own) { return static_cast<const Own*>(own)->has_value(); },
           .keeps_callbacks = true,
           .kilobytes = 128}};
}

std::pair<Body, Pushed> add_stroke(World& world, const physics::StrokeDef& def) {
  const physics::Stroke made = world.stroke(def);
  return {made.body, {[made](const Stack& stack) {
            made ? push(stack, made.points) : push(stack, made.refusal);
          }}};
}

template <class Form>
Type<Form> add_form(Api& api, Type<Part>& part, const std::string& field, const std::string& name) {
  add_option(part.bound(), field + ": " + name, "", [](void* own, const Slot& slot) {
    static_cast<Part*>(own)->shape = Convert<Form>::get(slot);
  });
  return definition<Form>(api, name);
}

void bind_parts(Api& api) {
  Type<Part> part = api.record<Part>("Part", "One of the six shapes, from the body's position");
  add_form<physics::Circle>(api, part, "circle", "CirclePart")
      .option("radius", &physics::Circle::radius);
  add_form<physics::Box>(api, part, "box", "BoxPart")
      .option("size", &physics::Box::size)
      .option("radius", &physics::Box::radius, "Rounds its corners");
  add_form<physics::Capsule>(api, part, "capsule", "CapsulePart")
      .option("size", &physics::Capsule::size);
  add_form<physics::Polygon>(api, part, "polygon", "PolygonPart")
      .option("points", &physics::Polygon::points)
      .option("radius", &physics::Polygon::radius, "Rounds the corners of a convex one");
  add_form<physics::Chain>(api, part, "chain", "ChainPart")
      .option("points", &physics::Chain::points)
      .option("closed", &physics::Chain::closed)
      .option("before", &physics::Chain::before)
      .option("after", &physics::Chain::after);
  add_form<physics::ThickLine>(api, part, "thick_line", "ThickLinePart")
      .option("points", &physics::ThickLine::points)
      .option("width", &physics::ThickLine::width);
  part.option("density", &Part::density)
      .option("friction", &Part::friction)
      .option("bounce", &Part::bounce)
      .option("sensor", &Part::sensor);
}

void bind_world_defs(Api& api) {
  namespace p = physics;
  api.record<p::WorldDef>("WorldDef")
      .option("gravity", &p::WorldDef::gravity)
      .option("pixels_per_metre", &p::WorldDef::pixels_per_metre)
      .option("velocity_iterations", &p::WorldDef::velocity_iterations)
      .option("position_iterations", &p::WorldDef::position_iterations)
      .option("substeps", &p::WorldDef::substeps,
              "The least. Bodies take more by themselves when they need to")
      .option(
          "threads", &p::WorldDef::threads,
          "For thousands of bodies (0: one to a core, up to 4). Any number gives the same result");
  add_body(api, definition<p::CircleDef>(api, "WorldCircleDef",
                                         "In a world, a body is dynamic unless told otherwise")
                    .option("radius", &p::CircleDef::radius));
  add_body(api, definition<p::RectDef>(api, "WorldRectDef").option("size", &p::RectDef::size));
  add_body(
      api,
      definition<p::PolygonDef>(api, "WorldPolygonDef").option("points", &p::PolygonDef::points));
  add_body(api, definition<p::ChainDef>(api, "WorldChainDef", "Static, unless told otherwise")
                    .option("points", &p::ChainDef::points)
                    .option("closed", &p::ChainDef::closed));
  add_body(api, definition<p::StrokeDef>(api, "WorldStrokeDef")
                    .option("points", &p::StrokeDef::points)
                    .option("width", &p::StrokeDef::width));
  add_body(api,
           definition<p::CompoundDef>(api, "CompoundDef").option("parts", &p::CompoundDef::parts));
  bind_parts(api);
  api.record<p::QueryFilter>("QueryFilter")
      .option("mask", &p::QueryFilter::mask)
      .option("sensors", &p::QueryFilter::sensors);
  api.record<p::Hit>("Hit")
      .property("body", &p::Hit::body)
      .property("point", &p::Hit::point)
      .property("normal", &p::Hit::normal)
      .property("fraction", &p::Hit::fraction, "How much of the way was clear");
}

void bind_nib(Api& api) {
  using physics::Nib;
  using physics::NibDef;
  api.record<NibDef>("NibDef")
      .option("width", &NibDef::width)
      .option("ink", &NibDef::ink, "The longest line that it draws")
      .option("most_points", &NibDef::most_points)
      .option("mask", &NibDef::mask, "The categories that stop it");
  api.function("tumble.nib(def?)", [](const NibDef& def) { return Nib{def}; });
  api.object<Nib>("Nib", "The point of a pen, which follows a pointer but never into a body")
      .method("head_for(world: World, place)",
              [](Nib& nib, World& world, Vec2 place) { nib.head_for(world, place); })
      .method("points()", &Nib::points)
      .property("is_waiting", &Nib::is_waiting)
      .property("is_dry", &Nib::is_dry);
}

}  // namespace

void bind_world(Api& api) {
  api.function("tumble.world(def: WorldDef?)", make_world, "One that stands alone, as rules need");
  api.object<World>("World", "Rigid bodies, with no need of a scene")
      .method("circle(def)", &World::circle)
      .method("rect(def)", &World::rect)
      .method("polygon(def)", &World::polygon)
      .method("chain(def)", &World::chain)
      .method("compound(def)", &World::compound)
      .method("stroke(def): Body?, Vec2[]|string", add_stroke,
              "The body and its centre line; or nil, and why it is no line")
      .method("rope(def)", &World::rope)
      .method("cut(from, to)", &World::cut)
      .method("revolute(def)", &World::revolute)
      .method("prismatic(def)", &World::prismatic)
      .method("distance(def)", &World::distance)
      .method("weld(def)", &World::weld)
      .method("wheel(def)", &World::wheel)
      .method("mouse(def)", &World::mouse)
      .method("step()", &World::step, "One tick. A scene steps its own world")
      .property("gravity", &World::gravity, &World::set_gravity, "")
      .method("set_iterations(velocity, position)", &World::set_iterations)
      .method("set_substeps(substeps)", &World::set_substeps)
      .method("bodies_at(point, filter?)", &World::bodies_at)
      .method("bodies_in(box, filter?)", &World::bodies_in)
      .method("ray(from, to, filter?)", &World::ray, "The first surface that it enters")
      .method("sweep(from, to, radius, filter?)", &World::sweep,
              "The first that a moving circle meets, at any speed")
      .method("on_touch(callback: fun(a: Body, b: Body, contact: Contact))", &World::on_touch)
      .method("on_separate(callback: fun(a: Body, b: Body))", &World::on_separate)
      .property("body_count", &World::body_count)
      .method("hash()", &World::hash, "Equal for equal histories, on every platform");
  bind_world_defs(api);
  bind_nib(api);
}

}  // namespace tumble::lua::detail
