#include "lua/bind/bind.hpp"
#include "lua/scripted_rules.hpp"

namespace tumble::lua::detail {
namespace {

struct AttemptTable {};

void bind_declarations(Api& api) {
  api.record<Grid>("Grid")
      .option("columns", &Grid::columns)
      .option("rows", &Grid::rows)
      .option("most_rows", &Grid::most_rows)
      .option("cell", &Grid::cell);
  api.record<FieldType>("FieldType")
      .option("name", &FieldType::name)
      .option("min", &FieldType::min)
      .option("max", &FieldType::max)
      .option("step", &FieldType::step)
      .option("choices", &FieldType::choices)
      .option("initial", &FieldType::initial);
  api.record<PieceType>("PieceType")
      .option("name", &PieceType::name)
      .option("size", &PieceType::size)
      .option("most_size", &PieceType::most_size)
      .option("turns", &PieceType::turns)
      .option("flips", &PieceType::flips)
      .option("solid", &PieceType::solid)
      .option("least", &PieceType::least)
      .option("most", &PieceType::most)
      .option("fields", &PieceType::fields)
      .option("most_points", &PieceType::most_points);
  positional(api.record<MoveField>("MoveField"))
      .option("name", &MoveField::name)
      .option("min", &MoveField::min)
      .option("max", &MoveField::max);
  api.record<MoveType>("MoveType")
      .option("name", &MoveType::name)
      .option("fields", &MoveType::fields)
      .option("most_repeats", &MoveType::most_repeats);
}

void bind_tables(Api& api) {
  api.record<PieceTable>("Piece")
      .property("type", &PieceTable::type)
      .property("at", &PieceTable::at)
      .property("size", &PieceTable::size)
      .property("turn", &PieceTable::turn)
      .property("flip", &PieceTable::flip)
      .property("fields", &PieceTable::fields,
                "The piece's settings by name. The value of a choice is its string")
      .property("points", &PieceTable::points)
      .property("area", &PieceTable::area, "The piece's footprint, in design pixels")
      .property("center", &PieceTable::center,
                "The centre of the piece's footprint, in design pixels");
  api.record<LevelTable>("Level")
      .property("title", &LevelTable::title)
      .property("author", &LevelTable::author)
      .property("rows", &LevelTable::rows)
      .property("seed", &LevelTable::seed)
      .property("area", &LevelTable::area, "The level's whole grid, in design pixels")
      .property("fields", &LevelTable::fields,
                "The level's settings by name. The value of a choice is its string")
      .property("pieces", &LevelTable::pieces);
  positional(api.record<MoveTable>("Move"))
      .field("tick", &MoveTable::tick)
      .field("type", &MoveTable::type, "The name of one of the rules' `moves`")
      .field("values", &MoveTable::values);
  api.record<Event>("Event",
                    "Something that happened in an attempt, for the view to show. The game gives "
                    "the numbers their meaning")
      .field("type", &Event::type)
      .field("piece", &Event::piece,
             "A number for the piece that it happened to, which the view gets unchanged")
      .field("at", &Event::at)
      .field("value", &Event::value);
  api.record<PiecePose>(
         "Pose", "All that the view needs of one thing. The game gives the fields their meaning")
      .field("at", &PiecePose::at)
      .field("rotation", &PiecePose::rotation)
      .field("state", &PiecePose::state)
      .field("amount", &PiecePose::amount)
      .field("lines: Vec2[][]|PointList[]", &PiecePose::lines);
}

}  // namespace

void bind_rules(Api& api) {
  Type<Rules> rules =
      api.record<Rules>("Rules",
                        "The table that a rules module returns. The module is loaded without the "
                        "game, and must keep no state outside its attempts");
  rules.option("name", &Rules::name, "The game's name in level files and links")
      .option("version", &Rules::version,
              "Raise this number only when you correct a wrong result of the rules")
      .option("grid", &Rules::grid)
      .option("pieces", &Rules::pieces)
      .option("moves", &Rules::moves)
      .option("fields", &Rules::fields, "The settings of a level as a whole")
      .option("patience", &Rules::patience,
              "A proof must win within this many ticks of its last move")
      .option("most_ticks", &Rules::most_ticks);
  add_option(rules.bound(), "start: fun(level: Level): Attempt",
             "Makes an attempt at a level. Its `math.random` starts from the level's seed");
  add_option(rules.bound(), "propose: fun(level: Level, best: Move[]): Move[]",
             "Returns moves for the solver to try, given the best moves so far");
  add_option(rules.bound(), "check: fun(level: Level): string?",
             "Returns the reason that a level is not allowed, or nil if it is allowed");

  api.choice<Outcome::Status>("Status", {"playing", "won", "lost"});
  BoundType& attempt =
      api.record<AttemptTable>("Attempt", "One try at one level. It has no scene, window or sound")
          .bound();
  add_option(attempt, "apply: fun(self: Attempt, move: Move): string?",
             "Makes a move, or returns the reason that it is refused. Nothing else judges whether "
             "a move is legal");
  add_option(attempt, "tick: fun(self: Attempt): Event[]?",
             "Advances the attempt one tick, and returns the events that happened in it");
  add_option(attempt, "outcome: fun(self: Attempt): Status, integer?",
             "Returns the attempt's status, and its stars from 0 to 3");
  add_option(attempt, "poses: fun(self: Attempt): Pose[]",
             "Returns the poses that the view shows, which are also recorded for rewinding");
  add_option(attempt, "is_waiting: fun(self: Attempt): boolean",
             "Returns whether the attempt's time stands still until the next move");
  add_option(attempt, "promise: fun(self: Attempt): number",
             "Tells the solver how near the attempt has come to the best result, from 0 to 1");
  bind_declarations(api);
  bind_tables(api);
}

}  // namespace tumble::lua::detail
