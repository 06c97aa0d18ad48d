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
  Type<Part> part = api.record<Part>("Part",
                                     "One part of a compound body. Give it one of the six shapes, "
                                     "measured from the body's position");
  add_form<physics::Circle>(api, part, "circle", "CirclePart")
      .option("radius", &physics::Circle::radius);
  add_form<physics::Box>(api, part, "box", "BoxPart")
      .option("size", &physics::Box::size)
      .option("radius", &physics::Box::radius, "The radius of the box's rounded corners");
  add_form<physics::Capsule>(api, part, "capsule", "CapsulePart")
      .option("size", &physics::Capsule::size);
  add_form<physics::Polygon>(api, part, "polygon", "PolygonPart")
      .option("points", &physics::Polygon::points)
      .option("radius", &physics::Polygon::radius,
              "The radius of the rounded corners. A polygon that has one must be convex");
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
              "The least number of substeps in a tick. Bodies take more by themselves when they "
              "need to")
      .option("threads", &p::WorldDef::threads,
              "How many threads a world of thousands of bodies may use. 0, the default, means one "
              "for each core, up to 4. Any number gives the same result");
  add_body(api, definition<p::CircleDef>(api, "WorldCircleDef",
                                         "In a world, a body is dynamic unless told otherwise")
                    .option("radius", &p::CircleDef::radius));
  add_body(api, definition<p::RectDef>(api, "WorldRectDef").option("size", &p::RectDef::size));
  add_body(
      api,
      definition<p::PolygonDef>(api, "WorldPolygonDef").option("points", &p::PolygonDef::points));
  add_body(api, definition<p::ChainDef>(api, "WorldChainDef",
                                        "A chain's body is static unless `body` says otherwise")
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
      .property("body", &p::Hit::body, "The body that was hit")
      .property("point", &p::Hit::point, "The point on the body's surface that was hit")
      .property("normal", &p::Hit::normal, "A vector of length 1 that points out of the body")
      .property("fraction", &p::Hit::fraction,
                "How much of the way from `from` to `to` was clear, from 0 to 1");
}

void bind_nib(Api& api) {
  using physics::Nib;
  using physics::NibDef;
  api.record<NibDef>("NibDef")
      .option("width", &NibDef::width)
      .option("ink", &NibDef::ink,
              "The length of the longest line that the nib draws, in design pixels")
      .option("most_points", &NibDef::most_points)
      .option("mask", &NibDef::mask, "A bit mask of the categories of body that stop the nib");
  api.function(
      "tumble.nib(def?)", [](const NibDef& def) { return Nib{def}; },
      "Makes a nib, with which to draw one line");
  api.object<Nib>("Nib", "The point of a pen, which follows a pointer but never into a body")
      .method(
          "head_for(world: World, place)",
          [](Nib& nib, World& world, Vec2 place) { nib.head_for(world, place); },
          "Moves the nib straight toward a place, and stops it at any body in the way")
      .method("points()", &Nib::points, "Returns the line so far, simplified and in whole pixels")
      .property("is_waiting", &Nib::is_waiting,
                "Whether a body kept the nib from the last place that it headed for")
      .property("is_dry", &Nib::is_dry, "Whether the nib has run out of ink or points");
}

}  // namespace

void bind_world(Api& api) {
  api.function("tumble.world(def: WorldDef?)", make_world,
               "Makes a physics world that belongs to no scene, as a game's rules need");
  api.object<World>("World", "A world of rigid bodies, which needs no scene")
      .method("circle(def)", &World::circle, "Makes a circular body")
      .method("rect(def)", &World::rect, "Makes a rectangular body")
      .method("polygon(def)", &World::polygon,
              "Makes a body from a convex or concave polygon, which must not cross itself")
      .method("chain(def)", &World::chain,
              "Makes a line that is solid from both sides, and along which things slide without "
              "catching")
      .method("compound(def)", &World::compound, "Makes one body from several parts")
      .method("stroke(def): Body?, Vec2[]|string", add_stroke,
              "Makes drawn points into a body, and returns it with its centre line. If they cannot "
              "be a line, it returns nil and the reason")
      .method("rope(def)", &World::rope, "Hangs a rope between two points or bodies")
      .method("cut(from, to)", &World::cut,
              "Cuts each rope that this swipe crosses, and returns how many")
      .method("revolute(def)", &World::revolute, "Makes a hinge")
      .method("prismatic(def)", &World::prismatic,
              "Makes a joint that lets a body slide along an axis")
      .method("distance(def)", &World::distance,
              "Makes a rod, a spring or a tether between two points")
      .method("weld(def)", &World::weld, "Makes a joint that glues two bodies together")
      .method("wheel(def)", &World::wheel,
              "Makes a joint for a wheel, which turns and is sprung along an axis")
      .method("mouse(def)", &World::mouse,
              "Makes a joint that drags a point of a body toward a target")
      .method("step()", &World::step,
              "Advances the world one tick, and then calls the touch callbacks. A scene steps its "
              "own world")
      .property("gravity", &World::gravity, &World::set_gravity, "The world's gravity, in px/s²")
      .method("set_iterations(velocity, position)", &World::set_iterations,
              "Sets the least numbers of velocity and position iterations in a tick")
      .method("set_substeps(substeps)", &World::set_substeps,
              "Sets the least number of substeps in a tick")
      .method("bodies_at(point, filter?)", &World::bodies_at,
              "Returns the bodies that cover a point, oldest first")
      .method("bodies_in(box, filter?)", &World::bodies_in,
              "Returns the bodies that overlap a rectangle, oldest first")
      .method("ray(from, to, filter?)", &World::ray,
              "Returns the first surface that a ray enters, or nil. It ignores a shape that the "
              "ray starts in")
      .method(
          "sweep(from, to, radius, filter?)", &World::sweep,
          "Returns the first surface that a moving circle meets, or nil. It is exact at any speed")
      .method("on_touch(callback: fun(a: Body, b: Body, contact: Contact))", &World::on_touch,
              "Calls back when any two bodies start to touch")
      .method("on_separate(callback: fun(a: Body, b: Body))", &World::on_separate,
              "Calls back when any two bodies stop touching")
      .property("body_count", &World::body_count, "The number of bodies in the world")
      .method("hash()", &World::hash,
              "Returns a hash of every body's and rope's position and motion. Equal histories give "
              "equal hashes on every platform");
  bind_world_defs(api);
  bind_nib(api);
}

}  // namespace tumble::lua::detail
