#include "kit/editor/edits.hpp"

#include <tumble/core/format.hpp>

#include "kit/themed_ui.hpp"
#include "levels/level_format.hpp"

namespace tumble::kit {
namespace {

/// How near a line a press must be, in design pixels.
constexpr float line_reach = 22;

Cell whole(Vec2 cells) {
  const auto floor = [](float x) {
    return static_cast<int>(std::floor(std::clamp(x, -1e6F, 1e6F)));
  };
  return {floor(cells.x), floor(cells.y)};
}

Vec2 as_point(Cell cell) { return {cell.x, cell.y}; }

Cell end_of(const Piece& piece) {
  return {piece.at.x + piece.footprint().x, piece.at.y + piece.footprint().y};
}

Piece spanning(Piece piece, Cell from, Cell to) {
  const Cell size{to.x - from.x, to.y - from.y};
  piece.at = from;
  piece.size = piece.turn % 180 == 0 ? size : Cell{size.y, size.x};
  return piece;
}

bool is_alike(const Piece& a, const Piece& b) {
  return a.type == b.type && a.turn == b.turn && a.flip == b.flip && a.fields == b.fields;
}

/// Returns one piece that covers exactly `a` and `b`, if they are alike and can be merged.
std::optional<Piece> joined(const Piece& a, const Piece& b, Cell most) {
  const auto [a_end, b_end] = std::pair{end_of(a), end_of(b)};
  const bool beside =
      a.at.y == b.at.y && a_end.y == b_end.y && (a_end.x == b.at.x || b_end.x == a.at.x);
  const bool above =
      a.at.x == b.at.x && a_end.x == b_end.x && (a_end.y == b.at.y || b_end.y == a.at.y);
  if (!(beside || above) || !is_alike(a, b)) return std::nullopt;
  Piece both = spanning(a, {std::min(a.at.x, b.at.x), std::min(a.at.y, b.at.y)},
                        {std::max(a_end.x, b_end.x), std::max(a_end.y, b_end.y)});
  return both.size.x <= most.x && both.size.y <= most.y ? std::optional{both} : std::nullopt;
}

void cut_out(std::vector<Piece>& pieces, std::size_t index, Cell cell) {
  const Piece run = pieces[index];
  const Cell end = end_of(run);
  auto place = pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(index));
  for (const auto& [from, to] : {std::pair{run.at, Cell{end.x, cell.y}},
                                 {{run.at.x, cell.y}, {cell.x, cell.y + 1}},
                                 {{cell.x + 1, cell.y}, {end.x, cell.y + 1}},
                                 {{run.at.x, cell.y + 1}, end}}) {
    if (from.x < to.x && from.y < to.y) place = pieces.insert(place, spanning(run, from, to)) + 1;
  }
}

}  // namespace

Piece usual_piece(const PieceType& type) {
  Piece piece{.type = type.name, .size = type.size};
  for (const FieldType& field : type.fields) piece.fields[field.name] = initial_value(field);
  return piece;
}

std::string spoken(std::string name) {
  std::replace_if(
      name.begin(), name.end(), [](char c) { return c == '-' || c == '_'; }, ' ');
  if (!name.empty() && name[0] >= 'a' && name[0] <= 'z')
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

const PieceType& Edits::type_of(const Piece& piece) const {
  return rules.pieces[static_cast<std::size_t>(rules.piece_index(piece.type))];
}

Rect Edits::bounds_of(const Piece& piece) const {
  const Rect area = rules.grid.area_of(piece);
  if (piece.points.empty()) return area;
  Rect box{piece.points[0], piece.points[0]};
  for (const Vec2 point : piece.points) box = box.including(point);
  return {area.min + box.min, area.min + box.max};
}

std::optional<Cell> Edits::cell_at(Vec2 point) const {
  const Cell cell = whole(point / rules.grid.cell);
  const bool is_on =
      cell.x >= 0 && cell.y >= 0 && cell.x < rules.grid.columns && cell.y < level.rows;
  return is_on ? std::optional{cell} : std::nullopt;
}

std::optional<std::size_t> Edits::piece_at(Vec2 point, const Piece* like) const {
  const Cell cell = whole(point / rules.grid.cell);
  const auto covers = [&](const Piece& piece) {
    const Vec2 local = point - rules.grid.area_of(piece).min;
    for (std::size_t i = 1; i < piece.points.size(); ++i) {
      if (distance(local, nearest_on_segment(local, piece.points[i - 1], piece.points[i])) <
          line_reach)
        return true;
    }
    return piece.points.empty() && cell.x >= piece.at.x && cell.y >= piece.at.y &&
           cell.x < end_of(piece).x && cell.y < end_of(piece).y;
  };
  // Between two pieces of the same size, the one that is not solid counts as being on top.
  const auto bulk = [this](const Piece& piece) {
    return 2 * piece.size.x * piece.size.y + (type_of(piece).solid ? 1 : 0);
  };
  std::optional<std::size_t> found;
  for (std::size_t i = 0; i < level.pieces.size(); ++i) {
    const Piece& piece = level.pieces[i];
    if (!covers(piece)) continue;
    if (like && like->type != piece.type && !(type_of(*like).solid && type_of(piece).solid))
      continue;
    if (!found || bulk(piece) <= bulk(level.pieces[*found])) found = i;
  }
  return found;
}

bool Edits::fits(const Piece& piece) const {
  return piece.footprint().x <= rules.grid.columns && piece.footprint().y <= level.rows;
}

void Edits::center(Piece& piece, Vec2 point) const {
  shift(piece, whole((point - bounds_of(piece).center()) / rules.grid.cell + Vec2{0.5F, 0.5F}));
}

void Edits::shift(Piece& piece, Cell by) const {
  const Rect box = bounds_of(piece);
  const Rect taken = rules.grid.area_of(piece).including(box.min).including(box.max);
  const Cell below = whole(taken.min / rules.grid.cell);
  const Cell above = whole((field_of(rules.grid, level).max - taken.max) / rules.grid.cell);
  piece.at.x += std::max(-below.x, std::min(by.x, above.x));
  piece.at.y += std::max(-below.y, std::min(by.y, above.y));
}

void Edits::turn(Piece& piece) const {
  const Cell before = piece.footprint();
  piece.turn = (piece.turn + 90) % 360;
  if (!fits(piece)) piece.turn = (piece.turn + 90) % 360;
  // The halving rounds toward zero, so that two turns bring the piece back to its place.
  shift(piece, {(before.x - piece.footprint().x) / 2, (before.y - piece.footprint().y) / 2});
}

void Edits::resize(Piece& piece, Cell footprint) const {
  const std::optional<Cell> most = type_of(piece).most_size;
  if (!most) return;
  const Cell end{std::min(piece.at.x + footprint.x, rules.grid.columns),
                 std::min(piece.at.y + footprint.y, level.rows)};
  const Cell size = spanning(piece, piece.at, end).size;
  piece.size = {std::clamp(size.x, 1, most->x), std::clamp(size.y, 1, most->y)};
}

Piece Edits::line_through(Piece brush, const std::vector<Vec2>& points) const {
  center(brush, points[0]);
  for (const Vec2 point : points)
    brush.points.push_back(point - as_point(brush.at) * rules.grid.cell);
  return brush;
}

void Edits::paint(Piece brush, Cell cell) const {
  std::vector<Piece>& pieces = level.pieces;
  if (const auto under = piece_at((as_point(cell) + Vec2{0.5F, 0.5F}) * rules.grid.cell, &brush)) {
    if (!is_painted(pieces[*under]) || is_alike(pieces[*under], brush)) return;
    cut_out(pieces, *under, cell);
  }
  Piece run = spanning(std::move(brush), cell, {cell.x + 1, cell.y + 1});
  const Cell most = type_of(run).most_size.value_or(run.size);
  for (auto other = pieces.begin(); other != pieces.end();) {
    if (auto both = joined(run, *other, most)) {
      run = std::move(*both);
      pieces.erase(other);
      other = pieces.begin();
    } else {
      ++other;
    }
  }
  pieces.push_back(std::move(run));
}

void Edits::erase(Vec2 point) const {
  const auto index = piece_at(point);
  if (!index) return;
  if (is_painted && is_painted(level.pieces[*index]))
    return cut_out(level.pieces, *index, whole(point / rules.grid.cell));
  level.pieces.erase(level.pieces.begin() + static_cast<std::ptrdiff_t>(*index));
}

std::vector<Mark> Edits::marks() const {
  const int columns = rules.grid.columns;
  std::vector<Mark> marks;
  std::vector<int> solids(static_cast<std::size_t>(columns) * level.rows);
  for (const Piece& piece : level.pieces) {
    if (!is_line(piece)) marks.push_back({piece.at, piece.footprint()});
    if (!type_of(piece).solid) continue;
    for (int y = piece.at.y; y < end_of(piece).y; ++y) {
      for (int x = piece.at.x; x < end_of(piece).x; ++x)
        ++solids.at(static_cast<std::size_t>(y) * columns + x);
    }
  }
  for (int i = 0; i < std::ssize(solids); ++i) {
    if (solids[static_cast<std::size_t>(i)] > 1)
      marks.push_back({{i % columns, i / columns}, {1, 1}, true});
  }
  return marks;
}

std::optional<Refusal> Edits::fault() const {
  if (const std::vector<Mark> all = marks(); !all.empty() && all.back().is_conflict)
    return Refusal{"Pieces overlap in the red cells"};
  for (const PieceType& type : rules.pieces) {
    const auto count = std::count_if(level.pieces.begin(), level.pieces.end(),
                                     [&](const Piece& piece) { return piece.type == type.name; });
    if (count < type.least)
      return Refusal{formatted("It needs a{} {}", count > 0 ? "nother" : "", type.name)};
  }
  std::optional<Refusal> refusal = rules.check ? rules.check(level) : std::nullopt;
  if (!refusal || refusal->reason.empty()) return refusal;
  // The reason was written for someone editing a file, so its coordinates and quotes are removed.
  std::string& reason = refusal->reason;
  const Cell at = refusal->at.value_or(Cell{-1, -1});
  const std::string place = formatted(" at [{}, {}]", at.x, at.y);
  if (const std::size_t found = reason.find(place); found != std::string::npos)
    reason.erase(found, place.size());
  std::erase(reason, '"');
  reason.replace(0, 1, spoken(reason.substr(0, 1)));
  return refusal;
}

int Edits::least_rows() const {
  int rows = 1;
  for (const Piece& piece : level.pieces) {
    rows = std::max({rows, end_of(piece).y, -whole(-bounds_of(piece).max / rules.grid.cell).y});
  }
  return rows;
}

}  // namespace tumble::kit
