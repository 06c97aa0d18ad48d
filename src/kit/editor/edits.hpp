#pragma once

#include <tumble/kit/theme.hpp>
#include <tumble/levels/rules.hpp>

// The operations that the editor's tools perform on a level. Each keeps the pieces on the grid.
namespace tumble::kit {

struct Edits {
  const PieceType& type_of(const Piece& piece) const;
  bool is_line(const Piece& piece) const { return type_of(piece).most_points > 0; }
  /// Returns the area of a piece's cells, or the bounding box of a line's points.
  Rect bounds_of(const Piece& piece) const;
  /// Returns the cell that holds a point, or nothing if the point is off the grid.
  std::optional<Cell> cell_at(Vec2 point) const;
  /// Returns the index of the smallest piece under a point. With `like`, it considers only pieces
  /// that `like` could not be placed on.
  std::optional<std::size_t> piece_at(Vec2 point, const Piece* like = nullptr) const;

  bool fits(const Piece& piece) const;
  /// Moves a piece so that its middle is as near a point as the cells allow.
  void center(Piece& piece, Vec2 point) const;
  void shift(Piece& piece, Cell by) const;
  /// Rotates a piece about its middle by a quarter turn, or by a half turn if it would not fit.
  void turn(Piece& piece) const;
  /// Resizes a piece as near to `footprint` as its type allows, keeping its lower left corner.
  void resize(Piece& piece, Cell footprint) const;
  Piece line_through(Piece brush, const std::vector<Vec2>& points) const;

  /// Paints a cell that is empty or already painted, and merges it with matching pieces beside it.
  void paint(Piece brush, Cell cell) const;
  /// Removes the piece under a point or, if that piece is painted, only the one cell.
  void erase(Vec2 point) const;

  /// Returns marks for the cells that pieces occupy, followed by those where solid pieces overlap.
  std::vector<Mark> marks() const;
  /// Returns why the level cannot be played yet, in words for its author, or nothing if it can.
  std::optional<Refusal> fault() const;
  /// Returns the fewest rows that hold all of the level's pieces.
  int least_rows() const;

  const Rules& rules;
  /// Says whether a piece is painted cell by cell. The function may be empty.
  const std::function<bool(const Piece&)>& is_painted;
  Level& level;
};

/// Returns a piece of this type with its default size, and each field at its initial value.
Piece usual_piece(const PieceType& type);
/// Converts an identifier to text for display, as `no-draw` to `No draw`.
std::string spoken(std::string name);

}  // namespace tumble::kit
