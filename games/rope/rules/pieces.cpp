#include "rope/rules/pieces.hpp"

#include <tumble/core/format.hpp>

#include "rope/rules/attempt.hpp"
#include "rope/rules/propose.hpp"
#include "toys/rules/toys.hpp"

namespace rope {
namespace {

using tumble::Cell;
using tumble::Piece;

constexpr int most_rows = 22;
constexpr int most_pieces = 1000;

std::vector<tumble::PieceType> piece_types() {
  // A rope starts taut if its length is 0, or is too short to reach the candy.
  const tumble::FieldType length{.name = "length", .max = 20, .step = 0.25};
  std::vector<tumble::PieceType> types{
      {.name = "candy", .least = 1, .most = 1},
      {.name = "mouth", .size = {2, 2}, .least = 1, .most = 1},
      {.name = "star", .solid = false, .most = 3},
      {.name = "pin", .most = 16, .fields = {length}},
      {.name = "grab",
       .most = 16,
       .fields = {{.name = "reach", .min = 1, .max = 5, .step = 0.25, .initial = 2}}},
      {.name = "rail",
       .size = {4, 1},
       .most_size = Cell{most_rows, 1},
       .turns = true,
       .most = 8,
       .fields = {length, {.name = "start", .max = most_rows - 1}}},
      {.name = "bubble", .solid = false, .most = 16},
      {.name = "puff", .turns = true, .most = 16},
      {.name = "bouncer",
       .size = {2, 1},
       .most_size = Cell{5, 1},
       .most = 16,
       .fields = {{.name = "tilt", .min = -90, .max = 90, .step = 5, .initial = 0}}},
      {.name = "spikes",
       .size = {2, 1},
       .most_size = Cell{columns, 1},
       .turns = true,
       .most = 64,
       .fields = {{.name = "spin", .min = -180, .max = 180, .step = 15, .initial = 0}}},
      {.name = "portal",
       .turns = true,
       .most = 6,
       .fields = {{.name = "pair", .choices = {"one", "two", "three"}}}},
      {.name = "wall",
       .most_size = Cell{most_rows, most_rows},
       .turns = true,
       .flips = true,
       .most = columns * most_rows,
       .fields = {{.name = "shape", .choices = {"block", "ramp"}}}}};
  toys::add_piece_types(types);
  types.push_back({.name = "weight",
                   .most = 6,
                   .fields = {{.name = "length", .min = 1, .max = 14, .step = 0.25, .initial = 2},
                              {.name = "tilt", .min = -90, .max = 90, .step = 5, .initial = 0}}});
  types.push_back({.name = "water",
                   .size = {4, 2},
                   .most_size = Cell{columns, most_rows},
                   .solid = false,
                   .most = 6,
                   .fields = {{.name = "current", .min = -3, .max = 3, .initial = 0}}});
  return types;
}

std::optional<tumble::Refusal> check(const tumble::Level& level) {
  for (const Piece& piece : level.pieces) {
    const std::string name =
        tumble::formatted("the \"{}\" at [{}, {}]", piece.type, piece.at.x, piece.at.y);
    if (kind_of(piece) == Kind::rail && field_of(piece, "start") * cell > span_of(piece)) {
      return tumble::Refusal{tumble::formatted("{} is {} long, so its \"start\" is from 0 to {}",
                                               name, piece.size.x, piece.size.x - 1),
                             piece.at};
    }
    if (kind_of(piece) != Kind::portal) continue;
    const auto count =
        std::count_if(level.pieces.begin(), level.pieces.end(), [&piece](const Piece& other) {
          return other.type == piece.type && field_of(other, "pair") == field_of(piece, "pair");
        });
    if (count == 1)
      return tumble::Refusal{name + " needs a second portal, set to the same pair", piece.at};
    if (count > 2) return tumble::Refusal{name + " is one too many for its pair", piece.at};
  }
  return std::nullopt;
}

}  // namespace

const tumble::Rules& rules() {
  static const tumble::Rules made = [] {
    tumble::Rules rope{
        .name = "rope", .grid = {columns, 17, most_rows, {cell, cell}}, .pieces = piece_types()};
    const tumble::MoveField piece{"piece", 0, most_pieces};
    rope.moves = {{"cut", {piece, {"place", 0, 100}}},
                  {"pop"},
                  {"puff", {piece}},
                  {"slide", {piece, {"place", 0, static_cast<int>(cell) * (most_rows - 1)}}}};
    rope.start = [](const tumble::Level& level) { return std::make_unique<RopeAttempt>(level); };
    rope.propose = propose;
    rope.check = check;
    rope.patience = 540;
    return rope;
  }();
  return made;
}

Kind kind_of(const Piece& piece) { return static_cast<Kind>(rules().piece_index(piece.type)); }

tumble::Rect area_of(const Piece& piece) { return rules().grid.area_of(piece); }

Vec2 center_of(const Piece& piece) { return area_of(piece).center(); }

float field_of(const Piece& piece, std::string_view name) {
  return static_cast<float>(tumble::value_of(piece.fields, name));
}

Vec2 facing_of(const Piece& piece) { return tumble::direction(static_cast<float>(piece.turn)); }

float span_of(const Piece& piece) {
  return static_cast<float>(piece.size.x) * cell - (kind_of(piece) == Kind::rail ? cell : 16);
}

Vec2 place_on_rail(const Piece& rail, float pixels) {
  return center_of(rail) +
         (rail.turn % 180 == 0 ? Vec2{1, 0} : Vec2{0, 1}) * (pixels - span_of(rail) / 2);
}

Vec2 start_of_weight(const Piece& weight) {
  return center_of(weight) +
         tumble::direction(field_of(weight, "tilt") - 90) * (field_of(weight, "length") * cell);
}

std::vector<Vec2> wall_outline(const Piece& wall) {
  const Vec2 half = Vec2{wall.size.x, wall.size.y} * cell / 2;
  std::vector<Vec2> points{{-half.x, half.y}, -half, {half.x, -half.y}};
  if (field_of(wall, "shape") == 0) points.push_back(half);
  for (Vec2& point : points) point = wall.oriented(point);
  return points;
}

}  // namespace rope
