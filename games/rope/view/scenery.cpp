#include "rope/view/scenery.hpp"

#include "look/paper.hpp"
#include "toys/view/toy_nodes.hpp"

namespace rope {
namespace {

using tumble::direction;

constexpr tumble::Outline inked{look::ink, 4};

/// Adds the dashed ring within which a grab catches the candy.
void add_reach(Scene& scene, const Node& node, float radius) {
  const int dashes = static_cast<int>(radius / 5);
  const auto draw = [radius, dashes](tumble::Pen& pen) {
    pen.circle({}, radius, look::blue.faded(0.1F));
    const float step = 360 / static_cast<float>(dashes);
    for (int i = 0; i < dashes; ++i) {
      const float angle = step * static_cast<float>(i);
      pen.line(direction(angle) * radius, direction(angle + step * 0.45F) * radius, 4, look::blue);
    }
  };
  scene.canvas({.draw = draw, .parent = node});
  node.set_z(guide_layer);
  node.set_spin(600 / radius);
}

void add_spikes(Scene& scene, const Node& node, const Piece& piece) {
  const float half = span_of(piece) / 2;
  const int teeth = 3 * piece.size.x;
  std::vector<Vec2> points{{-half - 4, 0}};
  for (const float side : {1.0F, -1.0F}) {
    for (int i = 0; i <= 2 * teeth; ++i)
      points.emplace_back(
          side * (half - 6) * (static_cast<float>(i) / static_cast<float>(teeth) - 1),
          side * (i % 2 == 0 ? 6.0F : 24.0F));
    if (side > 0) points.emplace_back(half + 4, 0);
  }
  scene.polygon(
      {.points = points, .color = look::red, .outline = {look::ink, 3.5F}, .parent = node});
  if (field_of(piece, "spin") == 0) return;
  scene.circle({.radius = half + 6, .color = look::red.faded(0.07F), .z = -1, .parent = node});
  scene.circle({.radius = 15, .color = look::white, .outline = inked, .parent = node});
  scene.circle({.radius = 5, .color = look::ink, .parent = node});
}

void add_bouncer(Scene& scene, const Node& node, const Piece& piece) {
  const float half = span_of(piece) / 2;
  scene.rect({.size = {2 * half, bouncer_thickness},
              .corner_radius = 13,
              .color = look::green,
              .outline = inked,
              .parent = node});
  std::vector<Vec2> coil;
  const int bends = 6 * piece.size.x;
  for (int i = 0; i <= bends; ++i)
    coil.emplace_back((half - 16) * (2 * static_cast<float>(i) / static_cast<float>(bends) - 1),
                      i % 2 == 0 ? -5 : 5);
  scene.line({.points = coil, .width = 3, .color = look::ink, .parent = node});
  node.set_rotation(field_of(piece, "tilt"));
}

/// Adds a portal. An arrow shows the exit direction, and dots tell the pairs apart without colour.
void add_portal(Scene& scene, const Node& node, const Piece& piece) {
  const Color color = color_of_portal(piece);
  scene.polygon(
      {.points = {{66, 0}, {34, 22}, {34, -22}}, .color = color, .outline = inked, .parent = node});
  scene.circle({.radius = 42, .color = color, .outline = inked, .parent = node});
  scene.circle({.radius = 30, .color = look::ink, .parent = node});
  scene.sprite({.image = image_of("whirl"),
                .size = Vec2{92, 92},
                .tint = color,
                .spin = -200,
                .parent = node});
  const int dots = 1 + static_cast<int>(field_of(piece, "pair"));
  for (int i = 0; i < dots; ++i) {
    scene.circle({.at = direction(static_cast<float>(180 + 26 * i - 13 * (dots - 1))) * 44,
                  .radius = 7,
                  .color = look::white,
                  .outline = {look::ink, 3},
                  .parent = node});
  }
  node.set_rotation(static_cast<float>(piece.turn));
}

/// Adds a wall, hatched with pencil lines that are clipped to its convex outline.
void add_wall(Scene& scene, const Node& node, const Piece& piece) {
  const std::vector<Vec2> outline = wall_outline(piece);
  const auto shade = [outline, reach = static_cast<float>(piece.size.x + piece.size.y) * cell /
                                       2](tumble::Pen& pen) {
    for (int i = 0; i < static_cast<int>(reach / 10); ++i) {
      const float level = 20 * static_cast<float>(i) + 9 - reach;
      std::optional<Vec2> entry;
      for (std::size_t side = 0; side < outline.size(); ++side) {
        const Vec2 from = outline[side];
        const Vec2 to = outline[(side + 1) % outline.size()];
        const float before = from.x - from.y - level;
        const float after = to.x - to.y - level;
        if (before * after >= 0) continue;
        const Vec2 crossing = lerp(from, to, before / (before - after));
        if (entry) pen.line(*entry, crossing, 2.5F, look::pencil);
        entry = crossing;
      }
    }
  };
  scene.polygon(
      {.points = outline, .color = lerp(look::pencil, look::white, 0.62F), .parent = node});
  scene.canvas({.draw = shade, .parent = node});
  scene.line({.points = look::by_hand(outline, true),
              .closed = true,
              .width = 5,
              .color = look::ink,
              .parent = node});
}

/// Adds a pool. Its ripples, and any arrows in it, drift with its current.
void add_water(Scene& scene, const Node& node, const Piece& piece) {
  const auto draw = [&scene, half = area_of(piece).size() / 2, current = field_of(piece, "current"),
                     wave = std::vector<Vec2>{}](tumble::Pen& pen) mutable {
    const auto gone = static_cast<float>(
        std::fmod(scene.time() * (current == 0 ? 20 : current * current_speed), 2 * cell));
    wave.clear();
    for (int i = 0; i <= static_cast<int>(half.x * 12 / cell); ++i) {
      const float x = static_cast<float>(i) * cell / 6;
      wave.emplace_back(x - half.x, half.y + 3 * direction((x - gone) * 4.8F).y);
    }
    pen.line(wave, 4, look::blue);
    wave.insert(wave.end(), {{half.x, -half.y}, -half});
    pen.polygon(wave, look::blue.faded(0.4F));
    for (int i = -1; current != 0 && i <= static_cast<int>(half.x / cell) + 1; ++i) {
      const Vec2 tip{static_cast<float>(i) * 2 * cell + gone - half.x, half.y - 44};
      const Vec2 back{current > 0 ? -13 : 13, 11};
      const float room = std::clamp((half.x - std::abs(tip.x) - 14) / 20, 0.0F, 1.0F);
      pen.line(std::array{tip + back, tip, tip + back * Vec2{1, -1}}, 4, look::white.faded(room));
    }
  };
  scene.canvas({.draw = draw, .parent = node});
  node.set_z(touch_layer);
}

void bob(const Node& node, float seconds) {
  node.run(act::repeat(act::sequence({act::move_by({0, 6}, seconds, Ease::sine_in_out),
                                      act::move_by({0, -6}, seconds, Ease::sine_in_out)})));
}

}  // namespace

Color color_of_portal(const Piece& portal) {
  return std::array{look::blue, look::orange, look::green}.at(
      static_cast<std::size_t>(field_of(portal, "pair")));
}

Node add_pin(Scene& scene, const Node& parent, Kind kind, Vec2 at) {
  const bool slides = kind == Kind::rail;
  Node pin = scene.circle({.at = at,
                           .radius = slides ? 27.0F : 15.0F,
                           .color = slides                 ? look::yellow
                                    : kind == Kind::grab   ? look::blue
                                    : kind == Kind::weight ? look::pencil
                                                           : look::orange,
                           .outline = inked,
                           .z = pin_layer,
                           .parent = parent});
  scene.circle({.radius = 5, .color = look::ink, .parent = pin});
  for (const float side : {-1.0F, 1.0F}) {
    if (slides)
      scene.line({.points = {{12 * side, 7}, {19 * side, 0}, {12 * side, -7}},
                  .width = 3.5F,
                  .color = look::ink,
                  .parent = pin});
  }
  return pin;
}

Node add_weight(Scene& scene, const Node& parent, Vec2 at) {
  Node ball = scene.circle({.at = at,
                            .radius = weight_radius,
                            .color = lerp(look::ink, look::pencil, 0.45F),
                            .outline = inked,
                            .z = pin_layer,
                            .parent = parent});
  scene.line({.points = {{-21, 4}, {-17, 14}, {-8, 20}},
              .width = 5,
              .color = look::white.faded(0.8F),
              .parent = ball});
  return ball;
}

Node add_piece(Scene& scene, const Node& parent, const Piece& piece) {
  Node node = scene.group({.at = center_of(piece), .z = piece_layer, .parent = parent});
  const float phase = static_cast<float>((piece.at.x + piece.at.y) % 4) * 0.08F;
  switch (kind_of(piece)) {
    case Kind::star: bob(add_inked(scene, node, "star", look::yellow), 0.8F + phase); break;
    case Kind::bubble:
      bob(scene.sprite({.image = image_of("bubble"), .tint = look::blue, .parent = node}),
          1.1F + phase);
      break;
    case Kind::grab: add_reach(scene, node, field_of(piece, "reach") * cell); break;
    case Kind::rail:
      scene.rect({.size = {span_of(piece) + 44, 30},
                  .corner_radius = 15,
                  .color = look::white,
                  .outline = inked,
                  .parent = node});
      scene.rect({.size = {span_of(piece) + 16, 7},
                  .corner_radius = 4,
                  .color = look::pencil,
                  .parent = node});
      node.set_rotation(static_cast<float>(piece.turn));
      break;
    case Kind::puff:
      add_inked(scene, node, "puff", look::blue);
      node.set_rotation(static_cast<float>(piece.turn));
      break;
    case Kind::bouncer: add_bouncer(scene, node, piece); break;
    case Kind::spikes: add_spikes(scene, node, piece); break;
    case Kind::portal: add_portal(scene, node, piece); break;
    case Kind::wall: add_wall(scene, node, piece); break;
    case Kind::seesaw:
    case Kind::crate:
    case Kind::glass: toys::draw(scene, node, piece, area_of(piece)); break;
    case Kind::weight: add_pin(scene, parent, Kind::weight, center_of(piece)); break;
    case Kind::water: add_water(scene, node, piece); break;
    default: break;
  }
  return node;
}

}  // namespace rope
