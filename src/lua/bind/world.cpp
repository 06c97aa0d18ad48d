#include "lua/bind/bind.hpp"
#include "lua/objects.hpp"

namespace tumble::lua::detail {
namespace {

using physics::World;

Held<World> hold_world(Vm& vm, World made) {
  using Own = std::optional<World>;
  const auto world = std::make_shared<Own>(std::move(made));
  if (vm.worlds) vm.worlds->push_back(world);
  return {{.pointer = &world->value(),  // NOLINT(bugprone-unchecked-optional-access)
           .owner = world,
           .is_alive = [](const void* own) { return static_cast<const Own*>(own)->has_value(); },
           .keeps_callbacks = true,
           .kilobytes = 128}};
}

Held<World> make_world(const Slot& def) {
  return hold_world(
      def.vm,
      World{Convert<std::optional<physics::WorldDef>>::get(def).value_or(physics::WorldDef{})});
}

Pushed copy_world(const World& world) {
  return {[&world](const Stack& stack) {
    Held<World> copy = hold_world(stack.vm, world.copy());
    copy.holding.kilobytes += static_cast<int>(world.body_count());
    push(stack, copy);
    inherit_kept_values(state_of(stack));
  }};
}

Pushed counterpart(const World& world, const Slot& thing) {
  return {[&world, thing](const Stack& stack) {
    const auto push_if = [&]<class Kind>(const Kind& /*kind*/) {
      return thing.is_object(id_of<Kind>()) &&
             push(stack, world.counterpart(Convert<Kind>::get(thing))) > 0;
    };
    if (!push_if(physics::Joint{}) && !push_if(physics::Rope{}) && !push_if(physics::Area{}) &&
        !push_if(physics::Character{}) && !push_if(physics::Terrain{}) &&
        !push_if(physics::SoftBody{}) && !push_if(physics::Liquid{}))
      push(stack, world.counterpart(Convert<Body>::get(thing)));
  }};
}

Held<physics::Snapshot> take_snapshot(const World& world) {
  const auto snapshot = std::make_shared<physics::Snapshot>(world.snapshot());
  return {{.pointer = snapshot.get(),
           .owner = snapshot,
           .kilobytes = 4 + static_cast<int>(world.body_count())}};
}

std::pair<Body, Pushed> add_stroke(World& world, const physics::StrokeDef& def) {
  const physics::Stroke made = world.stroke(def);
  return {made.body, {[made](const Stack& stack) {
            made ? push(stack, made.points) : push(stack, made.refusal);
          }}};
}

void bind_world_defs(Api& api) {
  namespace p = physics;
  api.record<p::WorldDef>("WorldDef")
      .option("gravity", &p::WorldDef::gravity)
      .option("pixels_per_metre", &p::WorldDef::pixels_per_metre)
      .option("velocity_iterations", &p::WorldDef::velocity_iterations)
      .option("position_iterations", &p::WorldDef::position_iterations)
      .option("substeps", &p::WorldDef::substeps)
      .option("threads", &p::WorldDef::threads);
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
  api.record<p::PredictDef>("PredictDef")
      .option("body", &p::PredictDef::body)
      .option("at", &p::PredictDef::at)
      .option("velocity", &p::PredictDef::velocity)
      .option("spin", &p::PredictDef::spin)
      .option("seconds", &p::PredictDef::seconds)
      .option("touches", &p::PredictDef::touches)
      .option("watch", &p::PredictDef::watch);
  api.object<p::Snapshot>("Snapshot");
}

void bind_nib(Api& api) {
  using physics::Nib;
  using physics::NibDef;
  api.record<NibDef>("NibDef")
      .option("width", &NibDef::width)
      .option("ink", &NibDef::ink)
      .option("area", &NibDef::area)
      .option("give", &NibDef::give)
      .option("most_points", &NibDef::most_points)
      .option("mask", &NibDef::mask)
      .option("ignores", &NibDef::ignores);
  api.function(
      "tumble.nib(def?)", [](const NibDef& def) { return Nib{def}; },
      "Makes a nib, with which to draw one line");
  api.object<Nib>("Nib", "The point of a pen, which follows a pointer but never into a body")
      .method("head_for(world: World, place)",
              [](Nib& nib, World& world, Vec2 place) { nib.head_for(world, place); })
      .method("points()", &Nib::points)
      .property("is_waiting", &Nib::is_waiting)
      .property("is_dry", &Nib::is_dry);
}

}  // namespace

void bind_world(Api& api) {
  api.function("tumble.world(def: WorldDef?)", make_world,
               "Makes a physics world that belongs to no scene, as a game's rules need");
  Type<World> type = api.object<World>("World");
  type.method("circle(def)", &World::circle, "Makes a circular body")
      .method("rect(def)", &World::rect, "Makes a rectangular body")
      .method("capsule(def)", &World::capsule,
              "Makes a rectangular body with half circles for ends")
      .method("polygon(def)", &World::polygon,
              "Makes a body from a convex or concave polygon, which must not cross itself")
      .method("chain(def)", &World::chain,
              "Makes a line that is solid from both sides, and along which things slide without "
              "catching")
      .method("compound(def)", &World::compound, "Makes one body from several parts")
      .method("stroke(def): Body?, Vec2[]|string", add_stroke,
              "Makes drawn points into a body, and returns it with its centre line. If they cannot "
              "be a line, it returns nil and the reason")
      .method("rope(def)", &World::rope)
      .method("cut(from, to)", &World::cut)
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
      .method("motor(def)", &World::motor,
              "Makes a joint that drives a body to a pose, with a limited force")
      .method("pulley(def)", &World::pulley,
              "Makes a rope that runs from one body over two fixed points to another")
      .method("gear(def)", &World::gear, "Makes one joint move in step with another")
      .method("step()", &World::step)
      .property("gravity", &World::gravity, &World::set_gravity)
      .method("set_iterations(velocity, position)", &World::set_iterations)
      .method("set_substeps(substeps)", &World::set_substeps)
      .method("bodies()", &World::bodies)
      .method("copy(): World", copy_world,
              "Returns a world with the same future, bit for bit. It has the bodies' data and "
              "contact rules, but no callbacks")
      .method(
          "counterpart(thing: "
          "Body|Node|Joint|WorldRope|Area|Character|WorldTerrain|WorldSoftBody|WorldLiquid): any",
          counterpart,
          "Given a thing of the world that this one was copied from, returns this world's own")
      .method("predict(def)", &World::predict)
      .method("snapshot()", take_snapshot)
      .method("restore(snapshot)", &World::restore,
              "Puts the world back as it was at a snapshot. What has been removed since comes back "
              "with its node, and no callback is called")
      .method("shift(offset)", &World::shift)
      .property("shifted", &World::shifted)
      .method("on_impact(callback: fun(a: Body, b: Body, impact: Impact))", &World::on_impact)
      .method("on_touch(callback: fun(a: Body, b: Body, contact: Contact))", &World::on_touch,
              "Calls back when any two bodies start to touch")
      .method("on_separate(callback: fun(a: Body, b: Body))", &World::on_separate,
              "Calls back when any two bodies stop touching")
      .property("body_count", &World::body_count)
      .method("hash()", &World::hash);
  bind_world_defs(api);
  bind_queries(api, type);
  bind_forces(api, type);
  bind_character(api, type);
  bind_matter(api, type);
  bind_nib(api);
}

}  // namespace tumble::lua::detail
