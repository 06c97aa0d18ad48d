#include "kit/editor/editor_canvas.hpp"

namespace tumble::kit {
namespace {

void outline(Pen& pen, Rect box, float width, Color color) {
  const std::array corners{box.min, Vec2{box.max.x, box.min.y}, box.max,
                           Vec2{box.min.x, box.max.y}};
  for (std::size_t i = 0; i < corners.size(); ++i)
    pen.line(corners.at(i), corners.at((i + 1) % corners.size()), width, color);
}

}  // namespace

EditorCanvas::EditorCanvas(const ThemedUi& ui, const EditorState& editor,
                           const EditGestures& gestures)
    : ui_(ui),
      editor_(editor),
      gestures_(gestures),
      mark_(ui.backdrop(editor.workshop_game.rules.grid.cell)) {
  ui.scene.canvas({.draw = [this](Pen& pen) { draw_over(pen); }, .z = 1});
  show();
}

bool EditorCanvas::show() {
  if (pieces_.alive() && plays_alike(shown_, gestures_.shown())) return false;
  shown_ = gestures_.shown();
  pieces_.remove();
  pieces_ = ui_.scene.group();
  const Node field = ui_.field(pieces_, field_of(editor_.workshop_game.rules.grid, shown_));
  field.set_color(ui_.theme.paper.faded(0.3F));
  editor_.workshop_game.def.draw(ui_.scene, pieces_, shown_);
  conflicts_ = editor_.edits(shown_).marks();
  if (const auto fault = editor_.edits(shown_).fault(); fault && fault->at)
    conflicts_.push_back({*fault->at, {1, 1}, true});
  mark_(conflicts_);
  std::erase_if(conflicts_, [](const Mark& mark) { return !mark.is_conflict; });
  return true;
}

void EditorCanvas::draw_over(Pen& pen) const {
  const Theme& theme = ui_.theme;
  const Grid& grid = editor_.workshop_game.rules.grid;
  Level level = gestures_.shown();
  const Edits edits = editor_.edits(level);
  outline(pen, field_of(grid, level), 3, theme.ink.faded(0.45F));
  // Conflicts are drawn again over the pieces, which may hide the marks on the backdrop.
  for (const Mark& mark : conflicts_) {
    const Rect cell = grid.area_of({.at = mark.at});
    pen.rect(cell, theme.warning.faded(0.45F));
    const Rect cross = Rect::around(cell.center(), {18, 18});
    pen.line(cross.min, cross.max, 5, theme.ink);
    pen.line({cross.min.x, cross.max.y}, {cross.max.x, cross.min.y}, 5, theme.ink);
  }
  // The hero is highlighted while a line tool is chosen, as lines are drawn with it in mind.
  for (const Piece& piece : level.pieces) {
    if (piece.type == editor_.workshop_game.def.hero && editor_.brush() &&
        edits.is_line(*editor_.brush()))
      outline(pen, edits.bounds_of(piece).grown(4), 7, theme.star);
  }
  if (const auto target = gestures_.target()) {
    const Color color = editor_.tool == EditorState::erase_tool ? theme.warning : theme.ink;
    pen.rect(*target, color.faded(0.12F));
    outline(pen, *target, 4, color.faded(0.6F));
  }
  if (const auto held = gestures_.held()) {
    const Rect box = edits.bounds_of(level.pieces[*held]).grown(3);
    outline(pen, box, 10, theme.ink);
    outline(pen, box, 5, theme.star);
  }
  if (const auto corner = gestures_.handle()) {
    const float pixel = 1 / ui_.scene.camera().zoom();
    pen.circle(*corner, 19 * pixel, theme.ink);
    pen.circle(*corner, 15 * pixel, theme.star);
    for (const float way : {-pixel, pixel}) {
      const std::array arrow{*corner + Vec2{-2, 7} * way, *corner + Vec2{7, 7} * way,
                             *corner + Vec2{7, -2} * way};
      pen.polygon(arrow, theme.ink);
    }
  }
}

}  // namespace tumble::kit
