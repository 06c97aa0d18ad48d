#pragma once

#include <tumble/nodes/label.hpp>

namespace tumble {

/// The default colour of the parts of a control that stand out, such as a button's face.
inline constexpr Color default_accent{"#f3a712"};

/// The default colour of a control's background, such as a slider's track.
inline constexpr Color default_paper{"#fffdf6"};

/// The base class of buttons, toggles, sliders, lists and text fields. Controls work even while
/// their scene is paused.
///
/// Tab moves the keyboard focus. Once a control has the focus, the arrow keys, the d-pad and the
/// left stick move it too, and Enter, Space or the gamepad's A activates the focused control. The
/// scene does not receive a key that was used in these ways.
class Control : public Node {
 public:
  static const NodeType node_type;

  /// Gets or sets whether the control can be used. A disabled control is drawn pale, and takes
  /// presses without acting on them.
  bool enabled() const;
  void set_enabled(bool enabled) const;
  /// Returns whether the control has the keyboard focus.
  bool focused() const;
  /// Gives the control the keyboard focus. A menu should focus its first choice, so that it works
  /// with a gamepad. The focus ring is shown only while the player uses keys or a gamepad.
  void focus() const;
};

}  // namespace tumble
