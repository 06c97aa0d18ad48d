#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <tumble/core/cell.hpp>
#include <tumble/core/geometry.hpp>
#include <tumble/core/simulation.hpp>

namespace tumble {

/// Every field that is declared, by name. A choice is held as its index.
using FieldValues = std::map<std::string, double, std::less<>>;

inline double value_of(const FieldValues& fields, std::string_view name, double otherwise = 0) {
  const auto found = fields.find(name);
  return found == fields.end() ? otherwise : found->second;
}

struct Piece {
  /// The name of one of the game's piece types.
  std::string type{};
  /// The lower left cell of the footprint.
  Cell at{};
  /// Before turning.
  Cell size{1, 1};
  /// 0, 90, 180 or 270 degrees.
  int turn = 0;
  bool flip = false;
  FieldValues fields{};
  /// If its type is a line: whole design pixels, from the lower left corner of `at`.
  std::vector<Vec2> points{};

  /// The size as placed.
  Cell footprint() const { return turn % 180 == 0 ? size : Cell{size.y, size.x}; }
  /// An offset from its middle, flipped and then turned as it is.
  Vec2 oriented(Vec2 offset) const {
    return rotated(Vec2{flip ? -offset.x : offset.x, offset.y}, static_cast<float>(turn));
  }
  friend bool operator==(const Piece&, const Piece&) = default;
};

/// One thing that a player did, in the game's own terms. Live play and proofs use the same moves.
struct Move {
  /// How many ticks of the attempt came before it.
  int tick = 0;
  /// An index into the game's move types.
  int type = 0;
  std::vector<int> values{};

  friend bool operator==(const Move&, const Move&) = default;
};
using Moves = std::vector<Move>;

/// Moves that are said to win a level under one version of the rules and of the simulation.
struct Proof {
  int version = 1;
  Moves moves{};
  int simulation = simulation_version;

  friend bool operator==(const Proof&, const Proof&) = default;
};

struct Level {
  std::string game{};
  std::string title{};
  std::string author{};
  int rows = 17;
  /// The source of all chance in the level.
  int seed = 0;
  std::vector<Piece> pieces{};
  std::optional<Proof> proof{};
  FieldValues fields{};

  friend bool operator==(const Level&, const Level&) = default;
};

}  // namespace tumble
