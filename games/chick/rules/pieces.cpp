#include "chick/rules/pieces.hpp"

#include <tumble/core/time.hpp>

#include "chick/rules/attempt.hpp"
#include "chick/rules/propose.hpp"
#include "chick/rules/slip.hpp"
#include "toys/rules/toys.hpp"

namespace chick {
namespace {

using tumble::Cell;

constexpr double usual_enemies = 6;
/// The default length of line that a level allows, in cells.
constexpr double usual_ink = 24;

std::vector<tumble::PieceType> piece_types() {
  constexpr Cell any_size{most_rows, most_rows};
  constexpr int cells = columns * most_rows;
  const tumble::FieldType delay{.name = "delay", .max = 8, .step = 0.5};
  const tumble::FieldType enemies{.name = "enemies", .min = 1, .max = 30, .initial = usual_enemies};
  std::vector<tumble::PieceType> types{
      {.name = "chick", .least = 1, .most = 6},
      {.name = "hole",
       .size = {2, 2},
       .most_size = Cell{3, 3},
       .most = 4,
       .fields = {enemies, delay}},
      {.name = "ground", .most_size = any_size, .most = cells},
      {.name = "slope", .most_size = any_size, .turns = true, .flips = true, .most = cells},
      {.name = "spikes", .most_size = Cell{most_rows, 1}, .turns = true, .most = cells},
      {.name = "saw", .size = {2, 2}, .most_size = Cell{3, 3}, .flips = true, .most = 16},
      {.name = "water", .size = {2, 1}, .most_size = any_size, .most = 32},
      {.name = "boulder", .size = {2, 2}, .most_size = Cell{3, 3}, .most = 16, .fields = {delay}},
      {.name = "no-draw", .size = {2, 2}, .most_size = any_size, .solid = false, .most = 32},
      {.name = "guide", .solid = false, .most = 1, .most_points = most_line_points}};
  toys::add_piece_types(types);
  return types;
}

}  // namespace

const tumble::Rules& rules() {
  static const tumble::Rules made = [] {
    constexpr int side = static_cast<int>(cell);
    tumble::Rules chick{
        .name = "chick", .grid = {columns, 17, most_rows, {cell, cell}}, .pieces = piece_types()};
    const std::vector<tumble::MoveField> point{{"x", 0, side * columns},
                                               {"y", 0, side * most_rows}};
    chick.moves.push_back({"draw", point, most_line_points});
    chick.fields.push_back({.name = "ink", .min = 2, .max = 60, .step = 0.5, .initial = usual_ink});
    chick.start = [](const Level& level) { return std::make_unique<ChickAttempt>(level); };
    chick.propose = propose;
    chick.slip = slip;
    chick.patience = attack_seconds * tumble::ticks_per_second;
    return chick;
  }();
  return made;
}

Kind kind_of(const Piece& piece) { return static_cast<Kind>(rules().piece_index(piece.type)); }

Rect area_of(const Piece& piece) { return rules().grid.area_of(piece); }

Rect area_of(const Level& level) { return {{}, Vec2{columns, level.rows} * cell}; }

float radius_of(const Piece& piece) {
  if (kind_of(piece) == Kind::chick) return chick_radius;
  return static_cast<float>(std::min(piece.size.x, piece.size.y)) * cell / 2 - 5;
}

std::vector<Vec2> outline_of(const Piece& piece) {
  if (is_toy(kind_of(piece))) {
    const auto [at, size, rotation] = toys::slab_of(piece, area_of(piece));
    std::vector<Vec2> corners{{-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
    for (Vec2& corner : corners)
      corner = at - area_of(piece).center() + rotated(corner * size / 2, rotation);
    return corners;
  }
  const Vec2 half = Vec2{piece.size.x, piece.size.y} * cell / 2;
  const float top = kind_of(piece) == Kind::spikes ? spike_height - half.y : half.y;
  std::vector<Vec2> points{{-half.x, top}, -half, {half.x, -half.y}};
  if (kind_of(piece) != Kind::slope) points.emplace_back(half.x, top);
  for (Vec2& point : points) point = piece.oriented(point);
  return points;
}

Vec2 start_of(const Piece& piece) {
  return {area_of(piece).center().x, area_of(piece).min.y + radius_of(piece) + 0.5F};
}

int delay_of(const Piece& piece) {
  return static_cast<int>(tumble::value_of(piece.fields, "delay", 0) * tumble::ticks_per_second);
}

int enemies_of(const Piece& hole) {
  return static_cast<int>(tumble::value_of(hole.fields, "enemies", usual_enemies));
}

float ink_of(const Level& level) {
  return static_cast<float>(tumble::value_of(level.fields, "ink", usual_ink)) * cell;
}

int stars_for(float length, const Level& level) {
  int stars = 1;
  for (const float share : star_shares) stars += length <= share * ink_of(level) ? 1 : 0;
  return stars;
}

std::vector<int> values_of(std::span<const Vec2> points) {
  std::vector<int> values;
  for (const auto [x, y] : points)
    values.insert(values.end(),
                  {static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y))});
  return values;
}

std::vector<Vec2> points_of(const tumble::Move& move) {
  std::vector<Vec2> points;
  for (std::size_t i = 0; i + 1 < move.values.size(); i += 2)
    points.emplace_back(move.values[i], move.values[i + 1]);
  return points;
}

}  // namespace chick
