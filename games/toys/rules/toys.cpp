#include "toys/rules/toys.hpp"

namespace toys {
namespace {

namespace physics = tumble::physics;
using tumble::Cell;

/// Loose things stand this far apart, so that none starts inside its neighbour.
constexpr float clearance = 3;

bool has_second_shape(const Piece& toy) { return tumble::value_of(toy.fields, "shape", 0) == 1; }

}  // namespace

void add_piece_types(std::vector<tumble::PieceType>& types) {
  types.push_back({.name = "seesaw",
                   .size = {5, 1},
                   .most_size = Cell{9, 1},
                   .flips = true,
                   .most = 6,
                   .fields = {{.name = "tilt", .min = -30, .max = 30, .step = 5, .initial = 0},
                              {.name = "shape", .choices = {"flat", "spoon"}}}});
  types.push_back({.name = "crate",
                   .most_size = Cell{6, 6},
                   .most = 24,
                   .fields = {{.name = "shape", .choices = {"box", "plank"}}}});
  types.push_back(
      {.name = "glass", .size = {2, 1}, .most_size = Cell{10, 1}, .turns = true, .most = 16});
}

Slab slab_of(const Piece& toy, Rect area) {
  const Vec2 room = area.size();
  if (toy.type == "seesaw")
    return {area.center(),
            {room.x - 16, plank_thickness},
            static_cast<float>(tumble::value_of(toy.fields, "tilt", 0))};
  if (toy.type == "glass") {
    // A pane lies along one side of its cells, which unturned is the top.
    const auto turn = static_cast<float>(toy.turn);
    const float inset = (std::min(room.x, room.y) - plank_thickness) / 2;
    return {area.center() + tumble::direction(turn + 90) * inset,
            {std::max(room.x, room.y), plank_thickness},
            turn};
  }
  Vec2 size{room.x - 2 * clearance, room.y};
  if (has_second_shape(toy)) (room.y > room.x ? size.x : size.y) = plank_thickness;
  return {{area.center().x, area.min.y + size.y / 2}, size};
}

std::optional<Rect> lip_of(const Piece& toy, Rect area) {
  if (toy.type != "seesaw" || !has_second_shape(toy)) return std::nullopt;
  const float x = (slab_of(toy, area).size.x - plank_thickness) / 2;
  return Rect::around({toy.flip ? x : -x, lip_height / 2},
                      {plank_thickness, lip_height + plank_thickness});
}

physics::Body add_body(physics::World& world, const Piece& toy, Rect area, float density,
                       physics::Filter filter) {
  const auto [at, size, rotation] = slab_of(toy, area);
  const bool is_box = toy.type == "crate" && !has_second_shape(toy);
  physics::BodyDef def{
      .density = is_box ? density : 3 * density, .friction = 0.6F, .filter = filter};
  if (toy.type == "glass") def.type = physics::BodyType::static_body;
  if (toy.type == "seesaw") def.spin_damping = 1.5F;
  const physics::Body body = world.rect({at, size, rotation, def});
  if (toy.type != "seesaw") return body;
  if (const auto lip = lip_of(toy, area)) {
    body.set_parts({{physics::Box{{}, size}}, {physics::Box{lip->center(), lip->size()}}});
    body.set_center_of_mass(Vec2{});  // It still balances.
  }
  const float swing = std::max(least_swing, std::abs(rotation));
  world.revolute({.body = body, .limits = physics::Limits{-swing - rotation, swing - rotation}});
  return body;
}

bool break_glass(const physics::Body& pane, const physics::Body& other,
                 const physics::Contact& contact) {
  if (!pane.alive() || other.mass() * contact.speed < glass_strength) return false;
  pane.remove();
  const float speed = dot(other.velocity(), contact.normal) + contact.speed * speed_through_glass;
  other.set_velocity(other.velocity() - contact.normal * speed);
  return true;
}

}  // namespace toys
