#include <tumble/levels/link.hpp>

#include <cmath>
#include <limits>

#include <tumble/core/error.hpp>
#include <tumble/core/time.hpp>
#include <tumble/levels/level_file.hpp>

#include "levels/level_format.hpp"
#include "levels/link_code.hpp"

// Packs a level and its proof into a link's bits, and unpacks them. Each `write` has its reader
// below it. No encoding depends on a declared range, so a game may widen its ranges.
namespace tumble {
namespace {

/// The longest proof in a link, so that a stranger's link cannot keep a device busy for long.
constexpr int most_minutes = 10;
constexpr int last_tick = most_minutes * 60 * ticks_per_second;

int narrowed(std::int64_t value) {
  if (std::abs(value) > std::numeric_limits<int>::max()) refuse_link("a number in it is too large");
  return static_cast<int>(value);
}

void write(CodeWriter& out, const FieldValues& values, const std::vector<FieldType>& types) {
  std::vector<std::int64_t> steps;
  steps.reserve(types.size());
  for (const FieldType& field : types) {
    const double initial = initial_value(field);
    steps.push_back(
        std::llround((value_of(values, field.name, initial) - initial) / step_of(field)));
  }
  while (!steps.empty() && steps.back() == 0) steps.pop_back();
  out.count(std::ssize(steps), 0);
  for (const std::int64_t step : steps) out.number(step, 1);
}

FieldValues read_fields(CodeReader& in, const std::vector<FieldType>& types) {
  int left = in.count(0);
  if (left > std::ssize(types)) refuse_newer_link();
  FieldValues values;
  for (const FieldType& field : types) {
    const double value = stepped(field, initial_value(field), left-- > 0 ? in.number(1) : 0);
    if (!field.choices.empty() && value < 0) refuse_link("it is not well formed");
    if (!field.choices.empty() && value > highest_value(field)) refuse_newer_link();
    values[field.name] = value;
  }
  return values;
}

void write(CodeWriter& out, const Piece& piece, const PieceType& type) {
  out.count(piece.at.x, 2);
  out.count(piece.at.y, 3);
  if (out.flag(piece.size != type.size)) {
    out.count(piece.size.x - 1, 1);
    out.count(piece.size.y - 1, 1);
  }
  if (out.flag(piece.turn != 0 || piece.flip)) {
    out.bits(static_cast<std::uint64_t>(piece.turn / 90), 2);
    out.flag(piece.flip);
  }
  write(out, piece.fields, type.fields);
  if (type.most_points == 0) return;
  out.count(std::ssize(piece.points), 4);
  Vec2 last;
  for (const Vec2 point : piece.points) {
    const Vec2 step = point - std::exchange(last, point);
    out.number(std::llround(step.x), 5);
    out.number(std::llround(step.y), 5);
  }
}

Piece read_piece(CodeReader& in, const PieceType& type) {
  Piece piece{.type = type.name, .size = type.size};
  piece.at.x = in.count(2);
  piece.at.y = in.count(3);
  if (in.flag()) {
    piece.size.x = narrowed(std::int64_t{1} + in.count(1));
    piece.size.y = narrowed(std::int64_t{1} + in.count(1));
  }
  if (in.flag()) {
    piece.turn = 90 * static_cast<int>(in.bits(2));
    piece.flip = in.flag();
  }
  piece.fields = read_fields(in, type.fields);
  Vec2 point;
  for (int left = type.most_points > 0 ? in.count(4) : 0; left > 0; --left) {
    point.x += static_cast<float>(in.number(5));
    point.y += static_cast<float>(in.number(5));
    piece.points.push_back(point);
  }
  return piece;
}

/// The prediction from which a move's next value is stored as a difference. It is the same field
/// one repeat earlier, or else the same value in the last move of that type.
struct DeltaPredictor {
  DeltaPredictor(std::span<const int> earlier, const std::vector<int>& last, const MoveType& type) {
    const std::size_t width = std::max<std::size_t>(1, type.fields.size());
    if (earlier.size() >= width) {
      value = earlier[earlier.size() - width];
      order = 5;
    } else if (earlier.size() < last.size()) {
      value = last[earlier.size()];
    }
  }

  std::int64_t value = 0;
  int order = 2;
};

void write(CodeWriter& out, const Proof& proof, const Rules& rules) {
  out.count(proof.version - 1, 0);
  out.count(proof.simulation - 1, 0);
  out.count(std::ssize(proof.moves), 2);
  std::vector<std::vector<int>> lasts(rules.moves.size());
  int tick = 0;
  for (const Move& move : proof.moves) {
    if (move.type < 0 || move.type >= std::ssize(rules.moves))
      throw Error("game \"{}\" has no move of type {}", rules.name, move.type);
    const auto type = static_cast<std::size_t>(move.type);
    out.count(move.tick - std::exchange(tick, move.tick), 3);
    out.count(move.type, 0);
    if (out.flag(move.values.size() != lasts[type].size())) out.count(std::ssize(move.values), 2);
    for (std::size_t i = 0; i < move.values.size(); ++i) {
      const DeltaPredictor guess{std::span{move.values}.first(i), lasts[type], rules.moves[type]};
      out.number(move.values[i] - guess.value, guess.order);
    }
    lasts[type] = move.values;
  }
}

Proof read_proof(CodeReader& in, const Rules& rules) {
  Proof proof{narrowed(std::int64_t{1} + in.count(0))};
  proof.simulation = in.format() == 1 ? 1 : narrowed(std::int64_t{1} + in.count(0));
  std::vector<std::vector<int>> lasts(rules.moves.size());
  int tick = 0;
  for (int left = in.count(2); left > 0; --left) {
    tick = narrowed(std::int64_t{tick} + in.count(3));
    if (tick > last_tick)
      throw InputError("this link's proof is longer than the limit of {} minutes", most_minutes);
    Move& move = proof.moves.emplace_back(Move{tick, in.count(0)});
    const auto type = static_cast<std::size_t>(move.type);
    if (type >= rules.moves.size()) refuse_newer_link();
    for (auto count = in.flag() ? in.count(2) : std::ssize(lasts[type]); count > 0; --count) {
      const DeltaPredictor guess{move.values, lasts[type], rules.moves[type]};
      move.values.push_back(narrowed(guess.value + in.number(guess.order)));
    }
    lasts[type] = move.values;
  }
  return proof;
}

CodeWriter written(const Level& level, const Rules& rules) {
  CodeWriter out;
  out.text(rules.name);
  out.text(level.title);
  out.text(level.author);
  out.count(level.rows, 5);
  out.count(level.seed, 0);
  write(out, level.fields, rules.fields);
  out.count(std::ssize(level.pieces), 3);
  int last = 0;
  for (const Piece& piece : level.pieces) {
    const int type = rules.piece_index(piece.type);
    if (out.flag(std::exchange(last, type) != type)) out.count(type, 2);
    write(out, piece, rules.pieces[static_cast<std::size_t>(type)]);
  }
  if (out.flag(level.proof.has_value()); level.proof) write(out, *level.proof, rules);
  return out;
}

Level read_whole(CodeReader& in, const Rules& rules) {
  Level level{.game = in.text()};
  if (level.game != rules.name) throw InputError("this link is not for \"{}\"", rules.name);
  level.title = in.text();
  level.author = in.text();
  level.rows = in.count(5);
  level.seed = in.count(0);
  level.fields = read_fields(in, rules.fields);
  std::size_t type = 0;
  for (int left = in.count(3); left > 0; --left) {
    if (in.flag()) type = static_cast<std::size_t>(in.count(2));
    if (type >= rules.pieces.size()) refuse_newer_link();
    level.pieces.push_back(read_piece(in, rules.pieces[type]));
  }
  if (in.flag()) level.proof = read_proof(in, rules);
  in.finish();
  return level;
}

std::string lead_of(std::string_view address) {
  return address.empty() ? "" : std::string{address} + "#";
}

bool is_too_slow(const Level& level) {
  return level.proof && !level.proof->moves.empty() && level.proof->moves.back().tick > last_tick;
}

}  // namespace

int room_in_link(const Level& level, const Rules& rules, std::string_view address) {
  const int room =
      longest_link - static_cast<int>(lead_of(address).size()) - written(level, rules).length();
  return is_too_slow(level) ? std::min(-1, room) : room;
}

std::string write_link(const Level& level, const Rules& rules, std::string_view address) {
  if (is_too_slow(level))
    throw InputError("a link's proof can last at most {} minutes", most_minutes);
  if (const int room = room_in_link(level, rules, address); room < 0) {
    throw InputError("its link would be {} characters, and the limit is {}", longest_link - room,
                     longest_link);
  }
  return lead_of(address) + written(level, rules).code();
}

std::string game_of_link(std::string_view text) { return CodeReader{text}.text(); }

Level read_link(std::string_view text, const Rules& rules) {
  CodeReader in{text};
  const Level level = read_whole(in, rules);
  // The level is written as a file and read back, so that links get the same checks as files.
  try {
    return read_level(write_level(level, rules), "", rules);
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    throw InputError("this link's level is not allowed: {}", message.substr(message.find(' ') + 1));
  }
}

}  // namespace tumble
