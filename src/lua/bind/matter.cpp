#include "lua/bind/point_list.hpp"

namespace tumble::lua::detail {
namespace {

namespace p = physics;

/// The circle that `count` and `drain` may be given in place of a rectangle.
struct Disc {
  Vec2 at{};
  float radius = 0;
};

bool has_field(const Slot& slot, const char* name) {
  bool found = false;
  if (slot.kind() == Slot::Kind::table)
    slot.with(name, [&found](const Slot& field) { found = field.kind() != Slot::Kind::nil; });
  return found;
}

/// Calls one of a liquid's functions that take no area, a rectangle or a circle.
template <class Call>
int in_area(const Slot& area, Call call) {
  if (area.kind() == Slot::Kind::nil) return call();
  if (!has_field(area, "radius")) return call(Convert<Rect>::get(area));
  const Disc disc = Convert<Disc>::get(area);
  return call(disc.at, disc.radius);
}

/// Binds what a liquid and its node have in common.
template <class Handle>
Type<Handle> add_liquid_members(Type<Handle> type) {
  const auto own = [](const Handle& handle) { return static_cast<p::Liquid>(handle); };
  return type
      .method(
          "fill(area: Rect|FillDef)",
          [own](Handle& self, const Slot& area) {
            const bool is_box =
                !has_field(area, "at") && !has_field(area, "radius") && !has_field(area, "points");
            return is_box ? own(self).fill(Convert<Rect>::get(area))
                          : own(self).fill(Convert<FillDef>::get(area));
          },
          "Adds drops wherever an area has neither a body nor another drop, and returns how many")
      .method("pour(def)", &Handle::pour,
              "Adds what a nozzle lets out in one tick, and returns how many drops that is. Call "
              "it on every tick for a steady stream")
      .method(
          "count(area?: Rect|Disc)",
          [own](Handle& self, const Slot& area) {
            return in_area(area, [&](auto... given) { return own(self).count(given...); });
          },
          "Counts the drops in an area, or all of them")
      .method(
          "drain(area?: Rect|Disc)",
          [own](Handle& self, const Slot& area) {
            return in_area(area, [&](auto... given) { return own(self).drain(given...); });
          },
          "Removes the drops in an area, or all of them, and returns how many")
      .method("velocities()", &Handle::velocities,
              "Returns the velocities of all the drops, in the order of `drops`")
      .method("drops()", &Handle::drops,
              "Returns the positions of all the drops, in an order that changes from tick to tick")
      .method(
          "packed_drops()", [](Handle& self) { return PackedPoints{self.drops()}; },
          "Returns what `drops` does as a `PointList`, which is far quicker")
      .method(
          "packed_velocities()", [](Handle& self) { return PackedPoints{self.velocities()}; },
          "Returns what `velocities` does as a `PointList`, which is far quicker")
      .method("react(def)", &Handle::react,
              "Makes this liquid react with another wherever their drops meet")
      .method("on_react(callback: fun(at: Vec2, other: WorldLiquid))", &Handle::on_react,
              "Calls back after the step for each reaction that one of its drops took part in")
      .property(
          "density", [own](const Handle& self) { return own(self).density(); },
          [own](Handle& self, float density) { own(self).set_density(density); },
          "The liquid's density, in kg/m²")
      .property(
          "viscosity", [own](const Handle& self) { return own(self).viscosity(); },
          [own](Handle& self, float viscosity) { own(self).set_viscosity(viscosity); },
          "How thick the liquid is, from 0 to 1")
      .property(
          "drop_size", [own](const Handle& self) { return own(self).drop_size(); },
          "The side of the square that one drop fills")
      .property(
          "asleep", [own](const Handle& self) { return own(self).asleep(); },
          "Whether all the world's liquid is at rest");
}

template <class Def>
Type<Def> add_liquid_fields(Type<Def> type) {
  return type.option("density", &Def::density)
      .option("viscosity", &Def::viscosity)
      .option("drop_size", &Def::drop_size)
      .option("filter", &Def::filter);
}

void bind_liquid(Api& api, Type<p::World> world) {
  world.method("liquid(def?)", &p::World::liquid,
               "Makes a kind of liquid, which has no drops until it is filled or poured");
  add_liquid_fields(api.record<p::LiquidDef>("WorldLiquidDef"));
  add_liquid_fields(definition<LiquidDef>(
      api, "LiquidDef", "A liquid is drawn behind what it wets, unless its `z` says otherwise"));
  definition<MetaballsDef>(api, "MetaballsDef").option("drop_size", &MetaballsDef::drop_size);
  node_class<Metaballs>(api, "Metaballs",
                        "Points that are drawn as one smooth liquid, but not simulated")
      .method("set_points(points, velocities?)",
              [](Metaballs& node, const std::vector<Vec2>& points,
                 const std::vector<Vec2>& velocities) { node.set_points(points, velocities); });
  api.record<Disc>("Disc", "A round area")
      .option("at", &Disc::at, "The centre")
      .option("radius", &Disc::radius, "The radius");
  api.record<FillDef>("FillDef")
      .option("at", &FillDef::at)
      .option("radius", &FillDef::radius)
      .option("points", &FillDef::points)
      .option("velocity", &FillDef::velocity);
  api.record<PourDef>("PourDef")
      .option("at", &PourDef::at)
      .option("velocity", &PourDef::velocity)
      .option("width", &PourDef::width);
  api.record<p::ReactionDef>("ReactionDef")
      .option("with", &p::ReactionDef::with)
      .option("into", &p::ReactionDef::into,
              "The liquid that both drops become. Without it, both vanish");
  add_liquid_members(
      api.object<p::Liquid>(
          "WorldLiquid",
          "One kind of liquid in a world, which has up to 16 kinds and 65,536 drops"))
      .property("alive", &p::Liquid::alive, "Whether the liquid still exists")
      .method("remove()", &p::Liquid::remove);
  add_liquid_members(node_class<Liquid>(api, "Liquid", "A liquid, drawn as one smooth surface"))
      .property("liquid", &Liquid::liquid, "The liquid in the physics world that this node draws");
}

template <class Handle>
Type<Handle> add_terrain_members(Type<Handle> type) {
  return type
      .method("dig(def)", &Handle::dig,
              "Takes ground away, and returns the pieces that this has made to drop")
      .method("fill(def)", &Handle::fill, "Adds ground")
      .property("area", &Handle::area, "How much ground there is, in square pixels");
}

template <class Def>
Type<Def> add_terrain_fields(Type<Def> type) {
  return type.option("points", &Def::points)
      .option("outlines", &Def::outlines)
      .option("drops", &Def::drops);
}

void bind_terrain(Api& api, Type<p::World> world) {
  world.method("terrain(def?)", &p::World::terrain, "Makes ground that can be dug and filled");
  add_body(api, add_terrain_fields(definition<p::TerrainDef>(api, "WorldTerrainDef",
                                                             "A terrain is always static")));
  add_body(api, add_fill_fields(
                    add_terrain_fields(definition<TerrainDef>(
                        api, "TerrainDef",
                        "With no points or outlines, the ground is the opaque part of `image`")))
                    .option("size", &TerrainDef::size));
  api.record<DigDef>("DigDef")
      .option("at", &DigDef::at)
      .option("radius", &DigDef::radius)
      .option("to", &DigDef::to)
      .option("points", &DigDef::points)
      .option("outlines", &DigDef::outlines)
      .option("shape", &DigDef::shape);
  add_terrain_members(
      api.object<p::Terrain>(
          "WorldTerrain", "Ground that can be dug and filled. It is accepted wherever a body is"))
      .property("body", &p::Terrain::body,
                "The terrain's static body. Removing it removes the terrain");
  add_terrain_members(
      node_class<Terrain>(api, "Terrain", "Ground that can be dug and filled, and its picture"))
      .property("terrain", &Terrain::terrain);
}

template <class Handle>
Type<Handle> add_soft_members(Type<Handle> type) {
  return type
      .method("points()", &Handle::points,
              "Returns the outline as it is now, counter-clockwise and in the world")
      .property("area", &Handle::area, "The area within the outline, in square pixels")
      .property("bounds", &Handle::bounds, "The upright box round the outline")
      .property("stiffness", &Handle::stiffness, &Handle::set_stiffness,
                "How firmly the body keeps its shape, from 0 to 1");
}

template <class Def>
Type<Def> add_soft_fields(Type<Def> type) {
  return type.option("points", &Def::points)
      .option("radius", &Def::radius)
      .option("stiffness", &Def::stiffness)
      .option("wobble", &Def::wobble)
      .option("segments", &Def::segments);
}

void bind_soft_bodies(Api& api, Type<p::World> world) {
  world.method("soft(def)", &p::World::soft, "Makes a soft body");
  add_body(api, add_soft_fields(
                    definition<p::SoftDef>(api, "WorldSoftDef", "A soft body is always dynamic")));
  add_body(api,
           add_fill_fields(add_soft_fields(definition<SoftDef>(
                               api, "SoftDef",
                               "With no points and no radius, the outline is traced from `image`")))
               .option("size", &SoftDef::size));
  add_soft_members(
      api.object<p::SoftBody>(
          "WorldSoftBody", "A body that squashes and wobbles. It is accepted wherever a body is"))
      .property(
          "body", &p::SoftBody::body,
          "The body that stands for the whole. Moving, pushing or removing it does so to all");
  add_soft_members(
      node_class<SoftBody>(api, "SoftBody",
                           "A body that squashes and wobbles, with a picture that bends"))
      .property("soft_body", &SoftBody::soft_body);
}

}  // namespace

p::Liquid Convert<p::Liquid>::get(const Slot& slot) {
  if (slot.is_object(id_of<Liquid>())) return Convert<Liquid>::get(slot);
  return *static_cast<p::Liquid*>(slot.object(id_of<p::Liquid>()));
}

void Convert<p::Liquid>::push(const Stack& stack, const p::Liquid& value) {
  stack.object(id_of<p::Liquid>(), holding_of(value));
}

void bind_matter(Api& api, Type<p::World> world) {
  world.method("slice(from, to, def?)", &p::World::slice,
               "Cuts each dynamic body that a swipe passes right through, and returns the pieces. "
               "A swipe may come in several calls");
  api.record<SliceDef>("SliceDef")
      .option("speed", &SliceDef::speed)
      .option("layer", &SliceDef::layer)
      .option("ignores", &SliceDef::ignores);
  api.record<ShatterDef>("ShatterDef")
      .option("at", &ShatterDef::at)
      .option("pieces", &ShatterDef::pieces)
      .option("speed", &ShatterDef::speed)
      .option("seed", &ShatterDef::seed);
  bind_terrain(api, world);
  bind_soft_bodies(api, world);
  bind_liquid(api, world);
}

}  // namespace tumble::lua::detail
