#pragma once

#include <optional>

#include <tumble/levels/rules.hpp>

#include "breakout/rules/tuning.hpp"

namespace breakout {

/// The kinds of brick, in the same order as the piece types in `rules()`.
enum class BrickKind { brick, healer, bomb, seed, steel, stone, bumper };
enum class BrickColor { red, orange, yellow, green, blue, purple };
enum class MoveKind { paddle, launch, bot };

struct Brick {
  BrickKind kind = BrickKind::brick;
  BrickColor color = BrickColor::red;
  /// How many more hits the brick takes to break, and how many it took at the start.
  int hits = 1;
  int strength = 1;
  std::optional<Bonus> bonus{};
  /// What the brick's bonus is worth, if it is a `points` bonus.
  int points = 0;

  /// Whether a plain ball breaks it. A level is cleared when no such brick is left.
  bool breakable() const { return kind < BrickKind::steel; }
};

/// Cells are numbered row by row from the lower left.
inline constexpr int cell_count = columns * rows;
using Layout = std::array<std::optional<Brick>, cell_count>;

Vec2 center_of(int cell);
int cell_at(Vec2 center);

/// Returns Breakout's rules: its grid, piece types and moves.
const tumble::Rules& rules();
/// Returns the brick in each cell of a level. A level with fewer rows than the field is placed at
/// the top.
Layout layout_of(const tumble::Level& level);
/// Converts a layout back into a level's pieces.
std::vector<tumble::Piece> pieces_of(const Layout& layout);

}  // namespace breakout
