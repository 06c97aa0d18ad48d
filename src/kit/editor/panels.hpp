#pragma once

#include "kit/editor/edit_gestures.hpp"
#include "kit/themed_ui.hpp"

// The editor's panels. Each keeps itself up to date with the `EditorState`.
namespace tumble::kit {

inline constexpr Vec2 tool_size{106, 102};
/// Tools are narrowed as far as this, if that saves a row.
inline constexpr float narrowest_tool = 93;
inline constexpr float inspector_height = 96;

/// Adds a button for each tool, from which a piece can also be dragged. They scroll if they do not
/// fit.
void add_palette(const ThemedUi& ui, EditorState& editor, EditGestures& gestures,
                 const Node& parent, Rect area);
/// Adds a row, as wide as a page, of controls for the selected piece or the brush.
void add_inspector(const ThemedUi& ui, EditorState& editor, const Node& parent, Vec2 at);
/// Opens a dialog for the level's title, author, rows and fields.
void show_settings(const ThemedUi& ui, EditorState& editor);

}  // namespace tumble::kit
