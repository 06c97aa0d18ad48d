#include "kit/editor/edit_gestures.hpp"

#include "kit/themed_ui.hpp"

namespace tumble::kit {
namespace {

/// How near the resize handle a press must be, in design pixels of the screen.
constexpr float handle_reach = 34;

}  // namespace

void EditGestures::point(const Pointer& pointer, float pixel) {
  hover_ = pointer.phase == Pointer::hover ? std::optional{pointer.at} : std::nullopt;
  if (pointer.phase == Pointer::down && !is_busy()) {
    begin(pointer.id);
    doing_ = choose(pointer.at, pixel);
  }
  if (!is_busy() || pointer.id != pointer_ || hover_) return;
  if (pointer.phase == Pointer::cancel) {
    doing_ = Doing::nothing;
    return;
  }
  drag(pointer.previous, pointer.at);
  if (pointer.phase == Pointer::up) end(pointer.at);
}

void EditGestures::carry(int tool, const Pointer& pointer) {
  if (tool < 0 || (is_busy() && pointer.id != pointer_)) return;
  const bool is_over =
      field_of(editor_.workshop_game.rules.grid, editor_.level()).contains(pointer.at);
  if (!is_over || pointer.phase == Pointer::cancel) {
    doing_ = Doing::nothing;
    return;
  }
  if (!is_busy()) {
    editor_.take_tool(tool);
    begin(pointer.id);
    doing_ = edits_.is_line(*editor_.brush()) ? Doing::nothing : lay(pointer.at);
  }
  point(pointer, 0);
}

void EditGestures::begin(int pointer) {
  doing_ = Doing::nothing;
  pointer_ = pointer;
  revision_ = editor_.draft.revision();
  copy_ = editor_.level();
  held_.reset();
  swept_.reset();
  grip_ = {};
}

EditGestures::Doing EditGestures::choose(Vec2 at, float pixel) {
  if (const auto corner = handle(); corner && distance(*corner, at) < handle_reach * pixel) {
    held_ = editor_.selected;
    grip_ = *corner - at;
    return Doing::resizing;
  }
  editor_.selected.reset();
  if (!field_of(edits_.rules.grid, copy_).grown(handle_reach * pixel).contains(at))
    return Doing::nothing;
  if (editor_.tool == EditorState::erase_tool) return Doing::erasing;
  const Piece* brush = editor_.brush();
  if (brush && edits_.is_line(*brush)) {
    nib_ = physics::Nib{{.most_points = edits_.type_of(*brush).most_points}};
    return Doing::drawing;
  }
  const auto under = edits_.piece_at(at, brush);
  const bool paints = brush && editor_.paints(*brush);
  if (under && !(brush && editor_.paints(copy_.pieces[*under]))) {
    held_ = under;
    grip_ = edits_.bounds_of(copy_.pieces[*under]).center() - at;
    return Doing::moving;
  }
  if (paints) return Doing::painting;
  return brush && edits_.cell_at(at) ? lay(at) : Doing::nothing;
}

/// Places the brush's piece. If a level may have only one of that type and has it, that one moves.
EditGestures::Doing EditGestures::lay(Vec2 at) {
  Piece piece = *editor_.brush();
  const PieceType& type = edits_.type_of(piece);
  if (!edits_.fits(piece) || editor_.paints(piece))
    piece = {type.name, {}, type.size, 0, false, piece.fields};
  if (!edits_.fits(piece)) return Doing::nothing;
  const auto only = std::find_if(copy_.pieces.begin(), copy_.pieces.end(), [&](const Piece& other) {
    return type.most == 1 && other.type == type.name;
  });
  held_ = static_cast<std::size_t>(only - copy_.pieces.begin());
  if (only == copy_.pieces.end()) copy_.pieces.push_back(std::move(piece));
  edits_.center(copy_.pieces[*held_], at);
  return Doing::moving;
}

void EditGestures::drag(Vec2 from, Vec2 to) {
  if (doing_ == Doing::drawing) return draw(to);
  if (!held_) return sweep(from, to);
  Piece& piece = copy_.pieces[*held_];
  if (doing_ == Doing::moving) return edits_.center(piece, to + grip_);
  const Vec2 corner = field_of(edits_.rules.grid, copy_).nearest(to + grip_);
  const Vec2 cells = (corner - edits_.bounds_of(piece).min) / edits_.rules.grid.cell;
  edits_.resize(piece,
                {static_cast<int>(std::lround(cells.x)), static_cast<int>(std::lround(cells.y))});
}

void EditGestures::sweep(Vec2 from, Vec2 to) {
  const Grid& grid = edits_.rules.grid;
  const float stride = std::min(grid.cell.x, grid.cell.y) / 4;
  const int steps = 1 + static_cast<int>(std::min(distance(from, to) / stride, 1000.0F));
  for (int i = 1; i <= steps; ++i) {
    const Vec2 at = lerp(from, to, static_cast<float>(i) / static_cast<float>(steps));
    const auto cell = edits_.cell_at(at);
    if (!cell || swept_ == cell) continue;
    // A key or another finger may have changed the tool since the stroke began.
    const Piece* brush = editor_.brush();
    if (doing_ == Doing::painting && brush && editor_.paints(*brush)) edits_.paint(*brush, *cell);
    if (doing_ == Doing::erasing && !edits_.piece_at(at)) continue;
    if (doing_ == Doing::erasing) edits_.erase(at);
    swept_ = cell;
  }
}

void EditGestures::draw(Vec2 to) {
  const physics::World nothing_in_the_way;
  nib_.head_for(nothing_in_the_way, field_of(edits_.rules.grid, copy_).nearest(to));
  const Piece* brush = editor_.brush();
  if (nib_.points().size() < 2 || !brush || !edits_.is_line(*brush)) return;
  copy_.pieces = editor_.level().pieces;
  if (edits_.type_of(*brush).most == 1)
    std::erase_if(copy_.pieces, [brush](const Piece& piece) { return piece.type == brush->type; });
  copy_.pieces.push_back(edits_.line_through(*brush, nib_.points()));
}

void EditGestures::end(Vec2 at) {
  const Doing done = std::exchange(doing_, Doing::nothing);
  // A tap that paints or draws nothing selects the piece under it.
  if (!held_ && done != Doing::erasing && copy_.pieces == editor_.level().pieces)
    held_ = edits_.piece_at(at, editor_.brush());
  Level changed = editor_.level();
  changed.pieces = copy_.pieces;
  if (editor_.change(std::move(changed))) editor_.selected = held_;
}

std::optional<Rect> EditGestures::target() const {
  if (!hover_ || is_busy()) return std::nullopt;
  Level level = editor_.level();
  const Edits edits = editor_.edits(level);
  const auto cell = edits.cell_at(*hover_);
  const Piece* brush = editor_.brush();
  if (!cell || (brush && edits.is_line(*brush))) return std::nullopt;
  const auto under = edits.piece_at(*hover_, brush);
  const bool by_cell =
      under ? editor_.paints(level.pieces[*under]) &&
                  (brush ? editor_.paints(*brush) : editor_.tool == EditorState::erase_tool)
            : brush && editor_.paints(*brush);
  if (by_cell) return edits.rules.grid.area_of({.at = *cell});
  if (under && !(brush && editor_.paints(level.pieces[*under])))
    return edits.bounds_of(level.pieces[*under]);
  if (!brush || !edits.fits(*brush)) return std::nullopt;
  Piece piece = *brush;
  edits.center(piece, *hover_);
  return edits.bounds_of(piece);
}

std::optional<Vec2> EditGestures::handle() const {
  const auto index = held();
  if (!index || !edits_.type_of(shown().pieces[*index]).most_size) return std::nullopt;
  return edits_.bounds_of(shown().pieces[*index]).max;
}

}  // namespace tumble::kit
