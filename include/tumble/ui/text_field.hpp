#pragma once

#include <tumble/ui/control.hpp>

namespace tumble {

/// One line of text, typed with the system's own keyboard, input method and clipboard.
struct TextFieldDef {
  std::string text{};
  /// Shown faintly while it is empty.
  std::string placeholder{};
  /// In characters; at most 4,096.
  int max_length = 200;
  TUMBLE_NODE_POSITION;
  float width = 500;
  float font_size = 40;
  std::string font{};
  /// Of the selection.
  Color color = default_accent;
  Color ink = default_ink;
  /// Called when the player changes the text, but not while an input method is composing.
  std::function<void(const std::string& text)> on_change{};
  /// Called for Enter. Without it, Enter moves on through a menu or dialog as Tab does.
  std::function<void(const std::string& text)> on_submit{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

/// Typing begins when it is pressed or gets the focus, and ends with Enter, Escape or a press
/// elsewhere.
class TextField : public Control {
 public:
  static const NodeType node_type;

  std::string text() const;
  /// Cut to `max_length`.
  void set_text(std::string_view text) const;
};

}  // namespace tumble
