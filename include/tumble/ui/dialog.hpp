#pragma once

#include <optional>
#include <vector>

#include <tumble/nodes/sprite.hpp>
#include <tumble/ui/control.hpp>

namespace tumble {

/// A dialog's position, transform, anchor and motion are those of its card, counted from the middle
/// of the safe area. Its `z` counts from above all else in the HUD, which is its usual parent.
struct DialogDef {
  std::string title{};
  std::string text{};
  /// A button for each. Escape or the pad's B chooses the last.
  std::vector<std::string> choices{"OK"};
  /// Called with the choice's index, just before the dialog is removed.
  std::function<void(int choice)> on_choice{};
  /// Whether the focus starts on the last choice and not the first, so that a second press of Enter
  /// destroys nothing.
  bool focus_last = false;
  float width = 600;
  /// Room above the buttons for `Dialog::content`.
  float content_height = 0;
  std::string font{};
  /// Images in place of its plain panel and buttons.
  std::string image{};
  Slices slices{};
  std::string button_image{};
  Slices button_slices{};
  /// Of the first choice.
  Color color = default_accent;
  Color ink = default_ink;
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

/// A panel in the middle of the screen. While it shows, nothing behind it hears a press or a key,
/// though `Game::held` still tells of keys. It takes no press in the fifth of a second that it
/// opens in.
class Dialog : public Node {
 public:
  static const NodeType node_type;

  /// The parent for anything more, such as a text field.
  Node content() const;
};

}  // namespace tumble
