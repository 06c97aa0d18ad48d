#include "kit/editor/panels.hpp"

namespace tumble::kit {
namespace {

constexpr Vec2 picture_size{76, 50};

void add_picture(const ThemedUi& ui, const EditorState& editor, const Node& parent, Piece piece) {
  const Grid& grid = editor.workshop_game.rules.grid;
  Level level{.game = editor.workshop_game.rules.name, .rows = grid.rows};
  if (editor.edits(level).is_line(piece)) {
    for (const Vec2 share :
         {Vec2{0, 0.2F}, {0.15F, 0.65F}, {0.5F, 0.85F}, {0.85F, 0.65F}, {1, 0.2F}})
      piece.points.push_back(share * grid.cell);
  }
  const Rect area = grid.area_of(piece).grown(3);
  level.pieces.push_back(std::move(piece));
  const Node window = ui.scene.group({.size = picture_size + Vec2{8, 6}, .parent = parent});
  window.set_clips(true);
  const Vec2 room = picture_size / area.size();
  const float scale = std::min({1.1F, room.x, room.y});
  const Node holder = ui.scene.group({.at = -area.center() * scale, .parent = window});
  holder.set_scale(scale);
  editor.workshop_game.def.draw(ui.scene, holder, level);
}

void add_tool(const ThemedUi& ui, EditorState& editor, EditGestures& gestures, const Node& cell,
              int tool, Vec2 size) {
  const PieceType* type =
      tool < 0 ? nullptr : &editor.workshop_game.rules.pieces[static_cast<std::size_t>(tool)];
  const std::string name = type ? type->name : tool == EditorState::move_tool ? "move" : "erase";
  const Button button = ui.button({.at = {0, 3},
                                   .size = size - Vec2{6, 10},
                                   .on_tap = [&editor, tool] { editor.take_tool(tool); },
                                   .tag = "tool " + name,
                                   .parent = cell});
  const Node spot = ui.scene.group({.at = {0, 12}, .parent = button.face()});
  spot.set_scale(size.x / tool_size.x);
  type ? add_picture(ui, editor, spot, usual_piece(*type))
       : void(ui.icon(tool == EditorState::move_tool ? Icon::move : Icon::erase, spot, {}));
  ui.text(button.face(), {0, -25}, spoken(name), 21, size.x - 17);
  button.on_pointer([&scene = ui.scene, &gestures, tool](Pointer pointer) {
    pointer.previous = pointer.at = scene.camera().screen_to_world(pointer.screen);
    if (pointer.phase != Pointer::down) gestures.carry(tool, pointer);
  });
  const auto show = [&editor, &theme = ui.theme, face = button.face(), tool] {
    face.set_color(editor.tool == tool ? theme.star : theme.paper);
    face.set_scale(editor.tool == tool ? 1.06F : 1);
  };
  show();
  button.on_tick(show);
}

}  // namespace

void add_palette(const ThemedUi& ui, EditorState& editor, EditGestures& gestures,
                 const Node& parent, Rect area) {
  const int count = static_cast<int>(editor.brushes.size()) - EditorState::move_tool;
  const auto holds_all = [&](Vec2 cell) {
    return count <=
           static_cast<int>(area.size().x / cell.x) * static_cast<int>(area.size().y / cell.y);
  };
  const Vec2 narrow{narrowest_tool, tool_size.y};
  const Vec2 size = !holds_all(tool_size) && holds_all(narrow) ? narrow : tool_size;
  const auto fill = [ui, &editor, &gestures, size](const Node& cell, int index) {
    add_tool(ui, editor, gestures, cell, EditorState::move_tool + index, size);
  };
  const Vec2 room = area.size() / size;
  const int most_across = std::max(1, static_cast<int>(room.x));
  if (!holds_all(size)) {
    ui.scene.list({.at = area.center(),
                   .size = area.size(),
                   .cell_size = tool_size,
                   .horizontal = room.x > room.y,
                   .count = count,
                   .fill = fill,
                   .ink = ui.theme.ink,
                   .parent = parent});
    return;
  }
  // When the tools fit, no list is used, as it would mistake a slanting drag for a scroll.
  const int rows = (count + most_across - 1) / most_across;
  const int across = (count + rows - 1) / rows;
  for (int i = 0; i < count; ++i) {
    const int row = i / across;
    const int in_row = std::min(across, count - row * across);
    const Vec2 place = Vec2{2 * (i % across) + 1 - in_row, -2 * row - 1} / 2;
    fill(ui.scene.group({.at = Vec2{area.center().x, area.max.y} + place * size, .parent = parent}),
         i);
  }
}

}  // namespace tumble::kit
