#include "kit/editor/panels.hpp"
#include "kit/editor/stepper.hpp"

namespace tumble::kit {
namespace {

constexpr float button_room = 94;
constexpr float stepper_room = stepper_width + 8;
constexpr float row_width = page_width - 6;

std::string advice(const EditorState& editor) {
  const Piece* piece = editor.subject();
  if (!piece) {
    return editor.tool == EditorState::erase_tool ? "Tap or drag to erase"
                                                  : "Drag a piece to move it, or pick a new one";
  }
  const Rules& rules = editor.workshop_game.rules;
  const PieceType& type = rules.pieces[static_cast<std::size_t>(rules.piece_index(piece->type))];
  if (editor.selected) return spoken(type.name);
  if (type.most_points > 0) return "Drag to draw the " + type.name;
  return editor.paints(*piece) ? "Drag to paint" : "Tap to place";
}

void fill(const ThemedUi& ui, EditorState& editor, const Node& row) {
  float x = 0;
  const auto take = [&x](float width) { return Vec2{(x += width) - width / 2, 0}; };
  const Piece* piece = editor.subject();
  const PieceType none;
  const Rules& rules = editor.workshop_game.rules;
  const PieceType& type =
      piece ? rules.pieces[static_cast<std::size_t>(rules.piece_index(piece->type))] : none;
  const int buttons = (type.turns ? 1 : 0) + (type.flips ? 1 : 0) + (editor.selected ? 1 : 0);
  const float spare = row_width - button_room * static_cast<float>(buttons) -
                      stepper_room * static_cast<float>(type.fields.size());
  if (spare > 170) {
    const Label label = ui.text(row, {}, advice(editor), 32, spare - 30);
    label.teleport(take(label.size().x * label.scale().x + 30));
  }
  for (std::size_t i = 0; i < type.fields.size(); ++i) {
    // A field that depends on where its piece is cannot be set until the piece is placed.
    if (!editor.selected && editor.least_value(type.fields[i])) continue;
    const auto value = [&editor, &field = type.fields[i]] { return editor.shown_value(field); };
    add_stepper(ui, row, take(stepper_room), type.fields[i], value,
                [&editor, i](int steps) { editor.step(i, steps); });
  }
  const auto add = [&](bool wanted, Icon icon, const char* tag, void (EditorState::*action)()) {
    if (!wanted) return;
    ui.button(icon, {.at = take(button_room),
                     .size = Vec2{88, 84},
                     .on_tap = [&editor, action] { (editor.*action)(); },
                     .tag = tag,
                     .parent = row});
  };
  add(type.turns, Icon::turn, "turn", &EditorState::turn);
  add(type.flips, Icon::flip, "flip", &EditorState::flip);
  add(editor.selected.has_value(), Icon::bin, "remove", &EditorState::remove_selected);
  const float scale = std::min(1.0F, row_width / std::max(1.0F, x));
  row.set_scale(scale);
  row.teleport({-x * scale / 2, 0});
}

}  // namespace

void add_inspector(const ThemedUi& ui, EditorState& editor, const Node& parent, Vec2 at) {
  const Node node = ui.scene.group({.at = at, .parent = parent});
  // The row is rebuilt only when its subject changes, so that a button that is being held survives.
  auto show = [ui, &editor, node, row = Node{}, shown = std::string{}]() mutable {
    const std::string now = advice(editor) + (editor.subject() ? editor.subject()->type : "");
    if (std::exchange(shown, now) == now) return;
    row.remove();
    row = ui.scene.group({.parent = node});
    fill(ui, editor, row);
  };
  show();
  node.on_tick(show);
}

}  // namespace tumble::kit
