#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>
#include <tumble/levels/level_file.hpp>

#include "levels/level_format.hpp"

namespace tumble {
namespace {

Value to_value(Cell cell) { return Value::List{cell.x, cell.y}; }

void add_fields(Value& object, const FieldValues& values, const std::vector<FieldType>& types,
                const std::string& owner) {
  for (const FieldType& field : types) {
    const auto found = values.find(field.name);
    if (found == values.end() || found->second == initial_value(field)) continue;
    const double value = found->second;
    if (field.choices.empty()) {
      object[field.name] = value;
    } else if (value >= 0 && value < static_cast<double>(field.choices.size())) {
      object[field.name] = field.choices[static_cast<std::size_t>(value)];
    } else {
      throw Error(R"("{}" of "{}" has no choice number {})", field.name, owner, value);
    }
  }
}

Value to_value(const Piece& piece, const Rules& rules) {
  const PieceType* type = find_named(rules.pieces, piece.type);
  if (!type) throw Error(R"(unknown piece "{}" in game "{}")", piece.type, rules.name);
  Value item{{"type", piece.type}, {"at", to_value(piece.at)}};
  if (piece.size != type->size) item["size"] = to_value(piece.size);
  if (piece.turn != 0) item["turn"] = piece.turn;
  if (piece.flip) item["flip"] = true;
  add_fields(item, piece.fields, type->fields, piece.type);
  if (type->most_points == 0) return item;
  item["points"] = Value::List{};
  for (const auto [x, y] : piece.points) item["points"].push(Value::List{x, y});
  return item;
}

Value to_value(const Proof& proof, const Rules& rules) {
  Value::List moves;
  for (const Move& move : proof.moves) {
    if (move.type < 0 || move.type >= std::ssize(rules.moves)) {
      throw Error("game \"{}\" has no move of type {}", rules.name, move.type);
    }
    moves.push_back({{"tick", move.tick},
                     {"type", rules.moves[static_cast<std::size_t>(move.type)].name},
                     {"values", Value::List(move.values.begin(), move.values.end())}});
  }
  return {
      {"version", proof.version}, {"simulation", proof.simulation}, {"moves", std::move(moves)}};
}

}  // namespace

std::string write_level(const Level& level, const Rules& rules) {
  Value root{{"format", level_format}, {"game", rules.name}};
  if (!level.title.empty()) root["title"] = level.title;
  if (!level.author.empty()) root["author"] = level.author;
  if (level.rows != rules.grid.rows) root["rows"] = level.rows;
  if (level.seed != 0) root["seed"] = level.seed;
  add_fields(root, level.fields, rules.fields, rules.name);
  if (!rules.pieces.empty()) root["pieces"] = Value::List{};
  for (const Piece& piece : level.pieces) root["pieces"].push(to_value(piece, rules));
  if (level.proof) root["proof"] = to_value(*level.proof, rules);
  return to_json(root, 2) + "\n";
}

}  // namespace tumble
