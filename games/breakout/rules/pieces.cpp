#include "breakout/rules/pieces.hpp"

#include <tumble/core/format.hpp>

#include "breakout/rules/proof_match.hpp"

namespace breakout {
namespace {

using tumble::Cell;
using tumble::Level;
using tumble::Piece;

constexpr std::string_view bonus_piece = "bonus";
constexpr int largest_bot_seed = 9999;
constexpr int longest_rally_ticks = 60'000;

tumble::PieceType brick_type(std::string name, std::vector<tumble::FieldType> fields = {}) {
  // A piece that is larger than one cell puts a brick in each of its cells.
  return {.name = std::move(name),
          .most_size = Cell{columns, rows},
          .most = cell_count,
          .fields = std::move(fields)};
}

std::vector<tumble::PieceType> piece_types() {
  tumble::PieceType bonus = brick_type(
      std::string{bonus_piece},
      {{.name = "kind",
        .choices = {"points", "life", "multi", "wide", "narrow", "sticky", "laser", "energy",
                    "fast", "slow", "floor"}},
       {.name = "points", .min = 100, .max = 10000, .step = 100, .initial = usual_bonus_points}});
  bonus.solid = false;
  return {brick_type("brick", {{.name = "color",
                                .choices = {"red", "orange", "yellow", "green", "blue", "purple"}},
                               {.name = "hits", .min = 1, .max = 4}}),
          brick_type("healer", {{.name = "hits", .min = 1, .max = 3, .initial = 2}}),
          brick_type("bomb"),
          brick_type("seed"),
          brick_type("steel"),
          brick_type("stone"),
          brick_type("bumper"),
          bonus};
}

int field_of(const Piece& piece, std::string_view name, int otherwise) {
  return static_cast<int>(tumble::value_of(piece.fields, name, otherwise));
}

/// Calls `visit` for each cell of each bonus piece or, if `bonuses` is false, of each brick piece.
template <class Visit>
void each_cell(const Level& level, bool bonuses, Visit visit) {
  for (const Piece& piece : level.pieces) {
    if ((piece.type == bonus_piece) != bonuses) continue;
    for (int y = piece.at.y; y < piece.at.y + piece.size.y; ++y) {
      for (int x = piece.at.x; x < piece.at.x + piece.size.x; ++x) {
        visit(piece, Cell{x, y}, std::size_t{columns} * (y + rows - level.rows) + x);
      }
    }
  }
}

std::optional<tumble::Refusal> check(const Level& level) {
  const Layout layout = layout_of(level);
  std::optional<tumble::Refusal> refusal;
  std::array<bool, cell_count> taken{};
  each_cell(level, true, [&](const Piece& /*piece*/, Cell at, std::size_t cell) {
    const char* fault = !layout[cell] || layout[cell]->kind == BrickKind::steel
                            ? "has no brick that can break to drop it"
                        : std::exchange(taken[cell], true) ? "is the second in that cell"
                                                           : nullptr;
    if (fault && !refusal)
      refusal = {tumble::formatted("the bonus at [{}, {}] {}", at.x, at.y, fault), at};
  });
  if (std::none_of(layout.begin(), layout.end(), [](auto& b) { return b && b->breakable(); })) {
    refusal = {"there is nothing to break: a level needs a brick, healer, bomb or seed"};
  }
  return refusal;
}

tumble::Moves propose(const Level& /*level*/, const tumble::Moves& /*best*/,
                      tumble::Random& random) {
  return {{0, static_cast<int>(MoveKind::bot), {random.integer(0, largest_bot_seed)}}};
}

constexpr Vec2 grid_corner{field.min.x, field.max.y - rows* brick_size.y};

}  // namespace

Vec2 center_of(int cell) {
  return grid_corner + (Vec2{cell % columns, cell / columns} + Vec2{0.5F, 0.5F}) * brick_size;
}

int cell_at(Vec2 center) {
  const Vec2 place = (center - grid_corner) / brick_size;
  return static_cast<int>(place.y) * columns + static_cast<int>(place.x);
}

const tumble::Rules& rules() {
  static const tumble::Rules declared{
      .name = "breakout",
      .version = rules_version,
      .grid = {.columns = columns, .rows = rows, .most_rows = rows, .cell = brick_size},
      .pieces = piece_types(),
      .moves = {{"paddle", {{"x", 0, static_cast<int>(design_size.x)}}},
                {"launch"},
                {"bot", {{"seed", 0, largest_bot_seed}}}},
      .start = [](const Level& level) { return std::make_unique<ProofMatch>(level); },
      .propose = propose,
      .check = check,
      .patience = longest_rally_ticks};
  return declared;
}

Layout layout_of(const Level& level) {
  Layout layout;
  const auto& types = rules().pieces;
  each_cell(level, false, [&](const Piece& piece, Cell /*at*/, std::size_t cell) {
    const auto type =
        std::find_if(types.begin(), types.end(), [&](auto& t) { return t.name == piece.type; });
    const int hits = field_of(piece, "hits", 1);
    layout.at(cell) = Brick{static_cast<BrickKind>(type - types.begin()),
                            static_cast<BrickColor>(field_of(piece, "color", 0)), hits, hits};
  });
  each_cell(level, true, [&](const Piece& piece, Cell /*at*/, std::size_t cell) {
    if (auto& brick = layout.at(cell)) {
      brick->bonus = static_cast<Bonus>(field_of(piece, "kind", 0));
      brick->points = field_of(piece, "points", usual_bonus_points);
    }
  });
  return layout;
}

std::vector<Piece> pieces_of(const Layout& layout) {
  std::vector<Piece> pieces;
  for (int cell = 0; cell < cell_count; ++cell) {
    const auto& brick = layout[static_cast<std::size_t>(cell)];
    if (!brick) continue;
    const Cell at{cell % columns, cell / columns};
    Piece piece{rules().pieces[static_cast<std::size_t>(brick->kind)].name, at};
    if (brick->kind == BrickKind::brick) piece.fields["color"] = static_cast<int>(brick->color);
    if (brick->kind <= BrickKind::healer) piece.fields["hits"] = brick->strength;
    pieces.push_back(std::move(piece));
    if (!brick->bonus) continue;
    pieces.push_back(
        {.type = std::string{bonus_piece},
         .at = at,
         .fields = {{"kind", static_cast<int>(*brick->bonus)}, {"points", brick->points}}});
  }
  return pieces;
}

}  // namespace breakout
