#pragma once

#include "kit/editor/edit_gestures.hpp"
#include "kit/themed_ui.hpp"

// The editor's controls. Each keeps itself up to date with the bench.
namespace tumble::kit {

inline constexpr Vec2 tool_size{106, 102};
inline constexpr float inspector_height = 96;

/// A button for each tool, from which a piece can be dragged too. It scrolls if they do not fit.
void add_palette(const ThemedUi& ui, EditorState& editor, EditGestures& gestures,
                 const Node& parent, Rect area);
/// A row as wide as a page, of what can be done to the selected piece or to the brush.
void add_inspector(const ThemedUi& ui, EditorState& editor, const Node& parent, Vec2 at);
/// A dialog for the level's title, author, rows and fields.
void show_settings(const ThemedUi& ui, EditorState& editor);

}  // namespace tumble::kit
