#pragma once

#include <tumble/levels/rules.hpp>

#include "lua/vm.hpp"

namespace tumble::lua::detail {

// Pieces, levels and moves as scripts see them, with names in place of type numbers.
struct PieceTable {
  std::string type;
  Cell at;
  Cell size;
  int turn;
  bool flip;
  Value fields;
  std::vector<Vec2> points;
  Rect area;
  Vec2 center;
};
struct LevelTable {
  std::string title{};
  std::string author{};
  int rows = 0;
  int seed = 0;
  Rect area{};
  Value fields{};
  std::vector<PieceTable> pieces{};
};
struct MoveTable {
  int tick = 0;
  std::string type{};
  std::vector<int> values{};
};

PieceTable table_of(const Piece& piece, const Rules& rules);
LevelTable table_of(const Level& level, const Rules& rules);
MoveTable table_of(const Move& move, const Rules& rules);
/// Converts a script's move, or throws an `Error` if the rules have no move of its type.
Move move_of(const MoveTable& move, const Rules& rules);

/// Loads the rules that one of a project's modules returns. Each attempt has a Lua state to itself,
/// so attempts can run on several threads at once.
Rules load_rules(const Project& project, const std::string& module);

}  // namespace tumble::lua::detail
