#include "chick/rules/level_bodies.hpp"

#include "toys/rules/toys.hpp"

namespace chick {
namespace {

constexpr physics::BodyDef ground{.type = physics::BodyType::static_body, .friction = 0.6F};
constexpr physics::BodyDef fence{.type = physics::BodyType::static_body, .filter = {fence_bit, 0}};
constexpr physics::BodyDef blade{.type = physics::BodyType::kinematic, .friction = 1};
constexpr physics::BodyDef feathers{
    .friction = 0.5F, .bounce = 0.1F, .spin_damping = 3, .filter = {chick_bit}};
constexpr physics::BodyDef held_stone{.type = physics::BodyType::static_body,
                                      .filter = {boulder_bit}};
constexpr physics::BodyDef stone{
    .friction = 0.5F, .bounce = 0.05F, .spin_damping = 0.4F, .filter = {boulder_bit}};

physics::Body body_for(physics::World& world, const Piece& piece) {
  const Rect area = area_of(piece);
  const Vec2 at = area.center();
  switch (kind_of(piece)) {
    case Kind::chick: return world.circle({start_of(piece), chick_radius, feathers});
    case Kind::hole: return world.circle({at, radius_of(piece), fence});
    case Kind::ground:
    case Kind::slope: return world.polygon({at, outline_of(piece), 0, ground});
    case Kind::spikes: return world.polygon({at, outline_of(piece), 0, ground, harmful});
    case Kind::saw:
      return world.circle(
          {at, radius_of(piece), blade, harmful, {}, piece.flip ? saw_spin : -saw_spin});
    case Kind::boulder:
      return world.circle({start_of(piece), radius_of(piece), held_stone, harmful});
    case Kind::no_draw: return world.rect({at, area.size(), 0, fence});
    case Kind::seesaw:
    case Kind::crate:
    case Kind::glass: return toys::add_body(world, piece, area, crate_density, {toy_bit});
    case Kind::water:
    case Kind::guide: break;
  }
  return {};
}

}  // namespace

LevelBodies::LevelBodies(const Level& level) : area(area_of(level)), ink(ink_of(level)) {
  for (const Piece& piece : level.pieces) {
    bodies.push_back(body_for(world, piece));
    if (kind_of(piece) == Kind::water) waters.push_back(area_of(piece));
  }
  if (std::ranges::none_of(level.pieces, [](const Piece& piece) { return is_toy(kind_of(piece)); }))
    return;
  for (Rect water : waters) {
    water.max.y = std::min(water.max.y, water_level(water.center(), 0).value_or(water.max.y));
    world.pool({.area = water, .density = water_density, .drag = 3, .filter = {.mask = toy_bit}});
  }
}

LevelBodies::LevelBodies(const LevelBodies& other)
    : area(other.area),
      ink(other.ink),
      world(other.world.copy()),
      bodies(other.bodies),
      waters(other.waters) {
  for (physics::Body& body : bodies) body = world.counterpart(body);
}

void LevelBodies::loosen(std::size_t index, const Piece& boulder) {
  bodies[index].remove();
  bodies[index] = world.circle({start_of(boulder), radius_of(boulder), stone, harmful});
}

physics::Nib LevelBodies::nib(float give) const {
  return physics::Nib{{.width = line_width,
                       .ink = ink,
                       .most_points = most_line_points,
                       .give = give,
                       .area = area}};
}

bool LevelBodies::is_clear(std::span<const Vec2> line, float width) const {
  if (!world.bodies_in(Rect{line[0], line[0]}.grown(width / 2)).empty()) return false;
  for (std::size_t i = 1; i < line.size(); ++i) {
    if (world.sweep(line[i - 1], line[i], width / 2)) return false;
  }
  return true;
}

std::optional<float> LevelBodies::water_level(Vec2 point, float margin) const {
  // Pools can be stacked, so climb through them to find the top one.
  std::optional<float> top;
  for (auto water = waters.begin(); water != waters.end();) {
    const bool is_in = water->contains(top ? Vec2{point.x, *top + 1} : point);
    if (is_in) top = water->max.y;
    water = is_in ? waters.begin() : water + 1;
  }
  return top && point.y <= *top - freeboard + margin ? std::optional{*top - freeboard}
                                                     : std::nullopt;
}

}  // namespace chick
