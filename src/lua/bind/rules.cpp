#include "lua/bind/bind.hpp"
#include "lua/scripted_rules.hpp"

namespace tumble::lua::detail {
namespace {

struct AttemptTable {};

void bind_declarations(Api& api) {
  api.record<Grid>("Grid")
      .option("columns", &Grid::columns)
      .option("rows", &Grid::rows, "For a level that does not say")
      .option("most_rows", &Grid::most_rows)
      .option("cell", &Grid::cell, "In design pixels");
  api.record<FieldType>(
         "FieldType",
         "A setting of a piece or a level: a number in a range, or one of some choices")
      .option("name", &FieldType::name)
      .option("min", &FieldType::min)
      .option("max", &FieldType::max)
      .option("step", &FieldType::step)
      .option("choices", &FieldType::choices)
      .option("initial", &FieldType::initial);
  api.record<PieceType>("PieceType")
      .option("name", &PieceType::name)
      .option("size", &PieceType::size)
      .option("most_size", &PieceType::most_size, "If given, a piece may have any size up to this")
      .option("turns", &PieceType::turns)
      .option("flips", &PieceType::flips)
      .option("solid", &PieceType::solid, "Solid pieces cannot share a cell")
      .option("least", &PieceType::least, "How many a level must have")
      .option("most", &PieceType::most)
      .option("fields", &PieceType::fields)
      .option("most_points", &PieceType::most_points, "If given, a piece is a line");
  positional(api.record<MoveField>("MoveField", "One of the whole numbers that make up a move"))
      .option("name", &MoveField::name)
      .option("min", &MoveField::min)
      .option("max", &MoveField::max);
  api.record<MoveType>("MoveType")
      .option("name", &MoveType::name)
      .option("fields", &MoveType::fields)
      .option("most_repeats", &MoveType::most_repeats,
              "A move gives all its fields up to this many times");
}

void bind_tables(Api& api) {
  api.record<PieceTable>("Piece")
      .property("type", &PieceTable::type)
      .property("at", &PieceTable::at, "The lower left cell of its footprint")
      .property("size", &PieceTable::size, "In cells, before turning")
      .property("turn", &PieceTable::turn)
      .property("flip", &PieceTable::flip)
      .property("fields", &PieceTable::fields, "By name; a choice is its string")
      .property("points", &PieceTable::points)
      .property("area", &PieceTable::area, "Its footprint, in design pixels")
      .property("center", &PieceTable::center);
  api.record<LevelTable>("Level")
      .property("title", &LevelTable::title)
      .property("author", &LevelTable::author)
      .property("rows", &LevelTable::rows)
      .property("seed", &LevelTable::seed)
      .property("area", &LevelTable::area)
      .property("fields", &LevelTable::fields)
      .property("pieces", &LevelTable::pieces);
  positional(api.record<MoveTable>("Move"))
      .field("tick", &MoveTable::tick)
      .field("type", &MoveTable::type)
      .field("values", &MoveTable::values);
  api.record<Event>("Event", "For the view to show. The game gives the numbers their meaning")
      .field("type", &Event::type)
      .field("piece", &Event::piece)
      .field("at", &Event::at)
      .field("value", &Event::value);
  api.record<PiecePose>(
         "Pose", "All that the view needs of one thing. The game gives the fields their meaning")
      .field("at", &PiecePose::at)
      .field("rotation", &PiecePose::rotation)
      .field("state", &PiecePose::state)
      .field("amount", &PiecePose::amount)
      .field("lines", &PiecePose::lines);
}

}  // namespace

void bind_rules(Api& api) {
  Type<Rules> rules = api.record<Rules>(
      "Rules",
      "What a rules module returns. It loads alone, and keeps no state outside its attempts");
  rules.option("name", &Rules::name, "Names the game in level files and links")
      .option("version", &Rules::version, "Rises only when a wrong result is corrected")
      .option("grid", &Rules::grid)
      .option("pieces", &Rules::pieces)
      .option("moves", &Rules::moves)
      .option("fields", &Rules::fields, "The settings of a level as a whole")
      .option("patience", &Rules::patience,
              "A proof must win within this many ticks of its last move")
      .option("most_ticks", &Rules::most_ticks);
  add_option(rules.bound(), "start: fun(level: Level): Attempt",
             "Makes one try. Its `math.random` starts from the level's seed");
  add_option(rules.bound(), "propose: fun(level: Level, best: Move[]): Move[]",
             "For the solver: moves to try, given the best so far");
  add_option(rules.bound(), "check: fun(level: Level): string?", "Why a level is not allowed");

  api.choice<Outcome::Status>("Status", {"playing", "won", "lost"});
  BoundType& attempt =
      api.record<AttemptTable>("Attempt", "One try at one level: no scene, window or sound")
          .bound();
  add_option(attempt, "apply: fun(self: Attempt, move: Move): string?",
             "The only judge of what is legal: it returns why a move is refused");
  add_option(attempt, "tick: fun(self: Attempt): Event[]?", "One tick, and what happened in it");
  add_option(attempt, "outcome: fun(self: Attempt): Status, integer?",
             "With its stars, from 0 to 3");
  add_option(attempt, "poses: fun(self: Attempt): Pose[]", "For the view, and for rewinding");
  add_option(attempt, "is_waiting: fun(self: Attempt): boolean",
             "Whether its time stands still until the next move");
  add_option(attempt, "promise: fun(self: Attempt): number",
             "For the solver: how near it has come, from 0 to 1");
  bind_declarations(api);
  bind_tables(api);
}

}  // namespace tumble::lua::detail
