#include "chick/view/scenery.hpp"

#include "chick/rules/level_bodies.hpp"
#include "look/paper.hpp"
#include "toys/view/toy_nodes.hpp"

namespace chick {
namespace {

using tumble::direction;

constexpr tumble::Outline inked{look::ink, 4};

Color soil() { return lerp(look::orange, look::paper, 0.45F); }

void add_ground(Scene& scene, const Node& node, const Piece& piece) {
  // The outline hides the crack between neighbours.
  scene.polygon(
      {.points = outline_of(piece), .color = soil(), .outline = {soil(), 2}, .parent = node});
  node.set_z(ground_layer);
  if (kind_of(piece) == Kind::slope) return;
  const Rect area = area_of(piece);
  const auto draw = [area, size = piece.size, at = piece.at](tumble::Pen& pen) {
    for (int i = 0; i < size.x * size.y; ++i) {
      const tumble::Cell place{at.x + i % size.x, at.y + i / size.x};
      tumble::Random grit{static_cast<std::uint64_t>(place.y * columns + place.x)};
      const float x = grit.range(16, 45);
      const Vec2 from = Vec2{place.x, place.y} * cell + Vec2{x, grit.range(14, 40)} - area.center();
      pen.line(from, from + Vec2{10, 12}, 3, look::orange);
      pen.line(from + Vec2{11, 0}, from + Vec2{17, 7}, 3, look::orange);
    }
  };
  scene.canvas({.draw = draw, .parent = node});
}

void add_spikes(Scene& scene, const Node& node, const Piece& piece) {
  const float half = static_cast<float>(piece.size.x) * cell / 2;
  const int corners = 6 * piece.size.x;
  std::vector<Vec2> points{{half - 2, -cell / 2}, {2 - half, -cell / 2}};
  for (int i = 0; i <= corners; ++i) {
    points.emplace_back((half - 2) * (2 * static_cast<float>(i) / static_cast<float>(corners) - 1),
                        (i % 2 == 0 ? 12 : spike_height) - cell / 2);
  }
  scene.polygon(
      {.points = points, .color = look::red, .outline = {look::ink, 3.5F}, .parent = node});
  node.set_rotation(static_cast<float>(piece.turn));
}

void add_saw(Scene& scene, const Node& node, const Piece& piece) {
  const float radius = radius_of(piece);
  const int teeth = static_cast<int>(radius / 7) + 5;
  std::vector<Vec2> points;
  for (int i = 0; i < teeth; ++i) {
    const float angle = 360 * static_cast<float>(i) / static_cast<float>(teeth);
    points.insert(points.end(),
                  {direction(angle) * (radius - 14), direction(angle + 2) * (radius + 1)});
  }
  const Node blade = scene.polygon(
      {.points = points, .color = look::red, .outline = {look::ink, 3.5F}, .parent = node});
  blade.set_scale({piece.flip ? -1 : 1, 1});
  scene.circle({.radius = radius * 0.42F, .color = look::white, .outline = inked, .parent = node});
  scene.rect({.size = {radius * 0.4F, 6}, .corner_radius = 3, .color = look::ink, .parent = node});
}

void add_boulder(Scene& scene, const Node& node, const Piece& piece) {
  const float radius = radius_of(piece);
  tumble::Random chips{static_cast<std::uint64_t>(piece.at.x)};
  std::vector<Vec2> points(14);
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = direction(360 * static_cast<float>(i) / 14) * (radius * chips.range(0.96F, 1.01F));
  scene.polygon({.points = points, .color = look::pencil, .outline = inked, .parent = node});
  const auto mark = [&](std::vector<Vec2> line) {
    for (Vec2& point : line) point *= radius;
    scene.line({.points = line, .width = 2 + radius / 28, .color = look::ink, .parent = node});
  };
  mark({{-0.5F, 0.25F}, {-0.14F, 0.08F}});
  mark({{0.5F, 0.25F}, {0.14F, 0.08F}});
  mark({{-0.25F, -0.42F}, {0, -0.33F}, {0.25F, -0.42F}});
  mark({{0.2F, 0.93F}, {0.12F, 0.72F}, {0.26F, 0.6F}});
  for (const float x : {-0.3F, 0.3F})
    scene.circle(
        {.at = Vec2{x, 0} * radius, .radius = radius / 11, .color = look::ink, .parent = node});
  node.set_z(chick_layer);
}

void add_hole(Scene& scene, const Node& node, const Piece& piece) {
  node.set_scale(radius_of(piece) / 68);
  scene.sprite({.image = image_of("hole"), .spin = -50, .parent = node});
  const Node eyes = scene.group({.parent = node});
  for (const float side : {-1.0F, 1.0F}) {
    scene.polygon({.points = {{side * 6, -2}, {side * 26, 9}, {side * 24, -7}, {side * 13, -10}},
                   .color = look::white,
                   .parent = eyes});
    scene.circle({.at = {side * 16, -3}, .radius = 3.6F, .color = look::red, .parent = eyes});
  }
  eyes.run(act::repeat(
      act::sequence({act::delay(1.7F), act::scale_to({1, 0.1F}, 0.08F), act::scale_to(1, 0.12F)})));
}

void add_water(Scene& scene, const Node& node, const Piece& piece, const Level& level) {
  constexpr int points_to_a_cell = 6;
  const Rect area = area_of(piece);
  // Water has no surface in the columns where another pool lies on top of it.
  std::vector<bool> covered(static_cast<std::size_t>(piece.size.x));
  for (std::size_t i = 0; i < covered.size(); ++i) {
    const Vec2 above{area.min.x + (static_cast<float>(i) + 0.5F) * cell, area.max.y + 1};
    covered[i] = std::ranges::any_of(level.pieces, [above](const Piece& other) {
      return kind_of(other) == Kind::water && area_of(other).contains(above);
    });
  }
  const auto draw = [&scene, area, covered, wave = std::vector<Vec2>{}](tumble::Pen& pen) mutable {
    const Vec2 half = area.size() / 2;
    const auto phase = static_cast<float>(std::fmod(scene.time() * 140, 360));
    for (std::size_t first = 0, end = 0; first < covered.size(); first = end) {
      while (end < covered.size() && covered[end] == covered[first]) ++end;
      wave.clear();
      for (std::size_t i = first * points_to_a_cell; i <= end * points_to_a_cell; ++i) {
        const float x = static_cast<float>(i) * cell / points_to_a_cell;
        const float dip = freeboard + 3 * direction((area.min.x + x) * 4.8F + phase).y;
        wave.emplace_back(x - half.x, half.y - (covered[first] ? 0 : dip));
      }
      if (!covered[first]) pen.line(wave, 4, look::blue);
      wave.insert(wave.end(), {Vec2{wave.back().x, -half.y}, Vec2{wave[0].x, -half.y}});
      pen.polygon(wave, look::blue.faded(0.5F));
    }
  };
  scene.canvas({.draw = draw, .parent = node});
  node.set_z(water_layer);
}

void add_no_draw(Scene& scene, const Node& node, const Piece& piece) {
  const Vec2 half = area_of(piece).size() / 2;
  const auto draw = [half](tumble::Pen& pen) {
    constexpr float pitch = cell / 3;
    pen.rect({-half, half}, look::purple.faded(0.1F));
    for (int i = 1; i < static_cast<int>(2 * (half.x + half.y) / pitch); ++i) {
      const float along = pitch * static_cast<float>(i);
      pen.line({std::min(along - half.x, half.x), std::max(along - 2 * half.x, 0.0F) - half.y},
               {std::max(along - 2 * half.y, 0.0F) - half.x, std::min(along - half.y, half.y)},
               2.5F, look::purple.faded(0.4F));
    }
  };
  scene.canvas({.draw = draw, .parent = node});
  scene.rect({.size = half * 2,
              .color = tumble::transparent,
              .outline = {look::purple, 3},
              .parent = node});
  const Node sign = scene.circle({.at = Vec2{36 - half.x, half.y - 36},
                                  .radius = 25,
                                  .color = look::white,
                                  .outline = {look::red, 5},
                                  .parent = node});
  scene.sprite({.image = image_of("pencil"), .at = {3, -1}, .size = Vec2{44, 44}, .parent = sign});
  scene.line({.points = {{-17, 17}, {17, -17}}, .width = 5, .color = look::red, .parent = sign});
  node.set_z(zone_layer);
}

}  // namespace

Node add_piece(Scene& scene, const Node& parent, const Piece& piece, const Level& level) {
  Node node = scene.group({.at = area_of(piece).center(), .z = piece_layer, .parent = parent});
  switch (kind_of(piece)) {
    case Kind::chick: break;
    case Kind::hole: add_hole(scene, node, piece); break;
    case Kind::ground:
    case Kind::slope: add_ground(scene, node, piece); break;
    case Kind::spikes: add_spikes(scene, node, piece); break;
    case Kind::saw: add_saw(scene, node, piece); break;
    case Kind::water: add_water(scene, node, piece, level); break;
    case Kind::boulder: add_boulder(scene, node, piece); break;
    case Kind::no_draw: add_no_draw(scene, node, piece); break;
    case Kind::seesaw:
    case Kind::crate:
    case Kind::glass:
      node.set_z(chick_layer);
      toys::draw(scene, node, piece, area_of(piece));
      break;
    case Kind::guide:
      add_dotted_line(scene, node, piece.points, look::pencil)
          .set_position(area_of(piece).size() / -2);
      node.set_z(guide_layer);
  }
  return node;
}

void add_ground_edges(Scene& scene, const Node& parent, const Level& level) {
  Level ground{.rows = level.rows};
  std::copy_if(level.pieces.begin(), level.pieces.end(), std::back_inserter(ground.pieces),
               [](const Piece& piece) {
                 return kind_of(piece) == Kind::ground || kind_of(piece) == Kind::slope;
               });
  const LevelBodies level_bodies{ground};
  const Node turf = scene.group({.z = ground_layer, .parent = parent});
  const Node edges = scene.group({.z = ground_layer, .parent = parent});
  const auto add_edge = [&](Vec2 from, Vec2 to, Vec2 out) {
    scene.line({.points = look::by_hand({from, to}, false),
                .width = inked.width,
                .color = look::ink,
                .parent = edges});
    const Vec2 in = normalized(to - from) * (out.y > 0.99F ? 6.0F : 16.0F);
    if (out.y > 0.5F)
      scene.line({.points = {from - out * 6 + in, to - out * 6 - in},
                  .width = 12,
                  .color = look::green,
                  .parent = turf});
  };
  for (const Piece& piece : ground.pieces) {
    const std::vector<Vec2> corners = outline_of(piece);
    const Vec2 center = area_of(piece).center();
    for (std::size_t side = 0; side < corners.size(); ++side) {
      const Vec2 from = center + corners[side];
      const Vec2 to = center + corners[(side + 1) % corners.size()];
      const Vec2 out = perpendicular(normalized(to - from)) * (piece.flip ? 1.0F : -1.0F);
      const float cells = std::round(distance(from, to) / cell);
      const auto at = [&](float place) { return lerp(from, to, place / cells); };
      // Draw an edge along each run of this side's cells that no other ground lies against.
      for (int end = 0, start = 0; end <= static_cast<int>(cells); ++end) {
        const auto place = static_cast<float>(end);
        if (place < cells && level_bodies.world.bodies_at(at(place + 0.5F) + out).empty()) continue;
        if (start < end) add_edge(at(static_cast<float>(start)), at(place), out);
        start = end + 1;
      }
    }
  }
}

void add_depths(Scene& scene, const Node& parent, const Level& level) {
  constexpr float depth = 400;
  for (const Piece& piece : level.pieces) {
    const bool is_water = kind_of(piece) == Kind::water;
    if (piece.at.y > 0 || (!is_water && kind_of(piece) != Kind::ground)) continue;
    const Rect area = area_of(piece);
    // Soil also covers the inked edge along the bottom of the level.
    const Rect below{{area.min.x, -depth}, {area.max.x, is_water ? 0 : 5}};
    scene.rect({.at = below.center(),
                .size = below.size(),
                .color = is_water ? look::blue.faded(0.5F) : soil(),
                .z = guide_layer,
                .parent = parent});
  }
}

Vec2 point_along(std::span<const Vec2> line, float length) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const float span = distance(line[i - 1], line[i]);
    if (length < span) return lerp(line[i - 1], line[i], length / span);
    length -= span;
  }
  return line.back();
}

Node add_dotted_line(Scene& scene, const Node& parent, const std::vector<Vec2>& line, Color color) {
  const float length = line_length(line);
  const float gaps = std::clamp(std::round(length / 19), 1.0F, 400.0F);
  std::vector<Vec2> dots;
  for (int i = 0; i <= static_cast<int>(gaps); ++i)
    dots.push_back(point_along(line, length * static_cast<float>(i) / gaps));
  const auto draw = [dots, color](tumble::Pen& pen) {
    for (const Vec2 dot : dots) pen.circle(dot, 4, color);
  };
  return scene.canvas({.draw = draw, .parent = parent});
}

}  // namespace chick
