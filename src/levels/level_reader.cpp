#include <cmath>
#include <limits>
#include <utility>

#include <tumble/core/error.hpp>
#include <tumble/levels/level_file.hpp>

#include "core/folding.hpp"
#include "core/spelling.hpp"
#include "core/utf8.hpp"
#include "data/document.hpp"
#include "levels/level_format.hpp"

namespace tumble {
namespace {

constexpr int largest_int = std::numeric_limits<int>::max();

template <class Type>
std::vector<std::string> names_of(const std::vector<Type>& types) {
  std::vector<std::string> names;
  names.reserve(types.size());
  for (const Type& type : types) names.push_back(type.name);
  return names;
}

std::string_view limited(std::string_view bytes, const std::string& file) {
  if (bytes.size() > largest_level_file)
    throw InputError("{}: a level file is at most {} MiB", file, largest_level_file >> 20U);
  return bytes;
}

class LevelReader {
 public:
  LevelReader(std::string_view bytes, const std::string& file, const Rules& rules, bool is_draft)
      : file_(limited(bytes, file), file, "a level", level_format),
        rules_(rules),
        is_draft_(is_draft) {}

  Level read() {
    std::vector<std::string> known = names_of(rules_.fields);
    known.insert(known.end(),
                 {"format", "game", "title", "author", "rows", "seed", "pieces", "proof"});
    const Value root = file_.with_known_keys(file_.root(), known);
    level_.game = file_.text(file_.required(root, "game"), "game");
    if (folded(level_.game) != folded(rules_.name)) {
      file_.fail(root["game"],
                 formatted(R"(this is a level for "{:.60}", not "{}")", level_.game, rules_.name));
    }
    level_.game = rules_.name;
    level_.title = short_text(root, "title");
    level_.author = short_text(root, "author");
    level_.rows = root["rows"].is_null()
                      ? rules_.grid.rows
                      : file_.integer(root["rows"], "rows", 1, rules_.grid.most_rows);
    if (!root["seed"].is_null()) level_.seed = file_.integer(root["seed"], "seed", 0, largest_int);
    level_.fields = fields(root, rules_.fields);
    if (!rules_.pieces.empty() || !root["pieces"].is_null())
      read_pieces(file_.required(root, "pieces"));
    if (!root["proof"].is_null()) level_.proof = proof(file_.object(root["proof"], "proof"));
    if (const auto refusal = rules_.check && !is_draft_ ? rules_.check(level_) : std::nullopt) {
      file_.fail(root["pieces"], refusal->reason);
    }
    return std::move(level_);
  }

 private:
  std::string short_text(const Value& root, std::string_view key) const {
    const Value& value = root[key];
    if (!value.is_null() && std::cmp_greater(utf8::length(file_.text(value, key)), longest_title)) {
      file_.fail(value, formatted("\"{}\" is longer than {} characters", key, longest_title));
    }
    return value.text();
  }

  template <class Type>
  const Type& type_of(const Value& item, const std::vector<Type>& types, const char* noun) const {
    const Value& given = file_.required(file_.object(item, noun), "type");
    const std::string& name = file_.text(given, "type");
    if (const Type* type = find_named(types, name)) return *type;
    const std::vector<std::string> names = names_of(types);
    if (const std::string* match = find_matching(name, names)) return *find_named(types, *match);
    file_.fail(given, formatted(R"(unknown {} "{:.60}" in game "{}"{})", noun, name, rules_.name,
                                suggestion(name, names)));
  }

  Cell cell(const Value& value, std::string_view key) const {
    const Value::List& pair = file_.list(value, key);
    if (pair.size() != 2) file_.fail(value, formatted("\"{}\" must be two numbers: [x, y]", key));
    constexpr int far = 1000000;
    return {file_.integer(pair[0], key, -far, far), file_.integer(pair[1], key, -far, far)};
  }

  void read_pieces(const Value& list) {
    solid_at_.resize(static_cast<std::size_t>(rules_.grid.columns) * level_.rows);
    std::map<const PieceType*, int> counts;
    for (const Value& item : file_.list(list, "pieces")) {
      const PieceType& type = type_of(item, rules_.pieces, "piece");
      if (++counts[&type] > type.most) {
        file_.fail(item, formatted("a level can have at most {} \"{}\"", type.most, type.name));
      }
      level_.pieces.push_back(piece(item, type));
      place(level_.pieces.back(), type, item);
    }
    for (const PieceType& type : rules_.pieces) {
      if (is_draft_ || counts[&type] >= type.least) continue;
      file_.fail(list, formatted("a level needs at least {} \"{}\"; this one has {}", type.least,
                                 type.name, counts[&type]));
    }
  }

  Piece piece(const Value& given, const PieceType& type) const {
    std::vector<std::string> known = names_of(type.fields);
    known.insert(known.end(), {"type", "at", "size", "turn", "flip"});
    if (type.most_points > 0) known.emplace_back("points");
    const Value item = file_.with_known_keys(given, known);

    Piece piece{.type = type.name, .at = cell(file_.required(item, "at"), "at"), .size = type.size};
    if (!item["size"].is_null()) piece.size = size(item["size"], type);
    if (const Value& turn = item["turn"]; !turn.is_null()) {
      piece.turn = (file_.integer(turn, "turn", -360, 360) + 360) % 360;
      if (piece.turn % 90 != 0) file_.fail(turn, "\"turn\" must be a multiple of 90");
      if (piece.turn != 0 && !type.turns) {
        file_.fail(turn, formatted("\"{}\" cannot be turned", type.name));
      }
    }
    piece.flip = !item["flip"].is_null() && file_.boolean(item["flip"], "flip");
    if (piece.flip && !type.flips) {
      file_.fail(item["flip"], formatted("\"{}\" cannot be flipped", type.name));
    }
    piece.fields = fields(item, type.fields);
    if (type.most_points > 0) piece.points = points(file_.required(item, "points"), piece, type);
    return piece;
  }

  FieldValues fields(const Value& object, const std::vector<FieldType>& types) const {
    FieldValues values;
    for (const FieldType& field : types)
      values[field.name] = field_value(object[field.name], field);
    return values;
  }

  std::vector<Vec2> points(const Value& value, const Piece& piece, const PieceType& type) const {
    const Value::List& list = file_.list(value, "points");
    if (list.size() < 2 || std::ssize(list) > type.most_points) {
      file_.fail(value, formatted("a \"{}\" has from 2 to {} points, not {}", type.name,
                                  type.most_points, list.size()));
    }
    const Rect grid{{}, Vec2{rules_.grid.columns, level_.rows} * rules_.grid.cell};
    std::vector<Vec2> line;
    for (const Value& item : list) {
      const auto [x, y] = cell(item, "points");
      line.emplace_back(x, y);
      if (!grid.contains(Vec2{piece.at.x, piece.at.y} * rules_.grid.cell + line.back()))
        file_.fail(item,
                   formatted("the point [{}, {}] of \"{}\" is off the grid", x, y, type.name));
    }
    return line;
  }

  Cell size(const Value& value, const PieceType& type) const {
    const Cell size = cell(value, "size");
    const Cell least = type.most_size ? Cell{1, 1} : type.size;
    const Cell most = type.most_size.value_or(type.size);
    if (size.x < least.x || size.y < least.y || size.x > most.x || size.y > most.y) {
      file_.fail(value,
                 formatted("the size of \"{}\" must be {}[{}, {}], not [{}, {}]", type.name,
                           least == most ? "" : "from [1, 1] to ", most.x, most.y, size.x, size.y));
    }
    return size;
  }

  double field_value(const Value& value, const FieldType& field) const {
    if (value.is_null()) return initial_value(field);
    if (!field.choices.empty()) {
      const std::string& name = file_.text(value, field.name);
      if (const std::string* choice = find_matching(name, field.choices))
        return static_cast<double>(choice - field.choices.data());
      file_.fail(value, formatted("unknown {} \"{:.60}\"{}", field.name, name,
                                  suggestion(name, field.choices)));
    }
    const double number = file_.number(value, field.name, field.min, field.max);
    const double steps = (number - field.min) / field.step;
    if (std::abs(steps - std::round(steps)) > 1e-6) {
      file_.fail(value, formatted("\"{}\" goes from {} in steps of {}, so it cannot be {}",
                                  field.name, field.min, field.step, number));
    }
    return number;
  }

  void place(const Piece& piece, const PieceType& type, const Value& item) {
    const int columns = rules_.grid.columns;
    const Cell end{piece.at.x + piece.footprint().x, piece.at.y + piece.footprint().y};
    if (piece.at.x < 0 || piece.at.y < 0 || end.x > columns || end.y > level_.rows) {
      file_.fail(item, formatted("\"{}\" at [{}, {}] is off the grid, whose cells run from [0, 0] "
                                 "to [{}, {}]",
                                 type.name, piece.at.x, piece.at.y, columns - 1, level_.rows - 1));
    }
    for (int y = piece.at.y; type.solid && !is_draft_ && y < end.y; ++y) {
      for (int x = piece.at.x; x < end.x; ++x) {
        const Value*& other = solid_at_[static_cast<std::size_t>(y) * columns + x];
        if (other) {
          file_.fail(item,
                     formatted(R"("{}" overlaps the "{}" of line {} in cell [{}, {}])", type.name,
                               file_.required(*other, "type").text(), other->line(), x, y));
        }
        other = &item;
      }
    }
  }

  /// Reads a proof without checking that its moves are legal, so a level with a bad proof still
  /// opens.
  Proof proof(const Value& given) const {
    const Value value = file_.with_known_keys(given, {"version", "simulation", "moves"});
    Proof proof{file_.integer(file_.required(value, "version"), "version", 1, largest_int)};
    // Format 1 did not record the simulation's version, which was always 1.
    const Value& simulation = value["simulation"];
    proof.simulation =
        simulation.is_null() ? 1 : file_.integer(simulation, "simulation", 1, largest_int);
    for (const Value& entry : file_.list(file_.required(value, "moves"), "moves")) {
      const MoveType& type = type_of(entry, rules_.moves, "move");
      const Value item = file_.with_known_keys(entry, {"tick", "type", "values"});
      const int earliest = proof.moves.empty() ? 0 : proof.moves.back().tick;
      Move move{.tick = file_.integer(file_.required(item, "tick"), "tick", earliest, largest_int),
                .type = static_cast<int>(&type - rules_.moves.data())};
      if (!item["values"].is_null()) {
        for (const Value& number : file_.list(item["values"], "values")) {
          move.values.push_back(file_.integer(number, "values", -largest_int, largest_int));
        }
      }
      proof.moves.push_back(std::move(move));
    }
    return proof;
  }

  Document file_;
  const Rules& rules_;
  bool is_draft_;
  Level level_;
  /// For each cell, the solid piece that occupies it, or null.
  std::vector<const Value*> solid_at_;
};

}  // namespace

Level read_level(std::string_view bytes, const std::string& file, const Rules& rules) {
  return LevelReader{bytes, file, rules, false}.read();
}

Level read_draft(std::string_view bytes, const std::string& file, const Rules& rules) {
  return LevelReader{bytes, file, rules, true}.read();
}

}  // namespace tumble
