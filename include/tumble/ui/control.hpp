#pragma once

#include <tumble/nodes/label.hpp>

namespace tumble {

/// What controls are painted in unless told otherwise: the parts that stand out, and the rest.
inline constexpr Color default_accent{"#f3a712"};
inline constexpr Color default_paper{"#fffdf6"};

/// A button, toggle, slider, list or text field. Controls work while their scene is paused.
///
/// Tab moves the focus. Once a control has it, so do the arrows, the d-pad and the left stick, and
/// Enter, Space or the pad's A use that control. The scene does not hear a key that was used so.
class Control : public Node {
 public:
  static const NodeType node_type;

  /// A disabled control is pale, and swallows presses without acting.
  bool enabled() const;
  void set_enabled(bool enabled) const;
  bool focused() const;
  /// A menu should focus its first choice, so that a pad can play it. The ring that marks the focus
  /// shows only while the player uses keys or a pad.
  void focus() const;
};

}  // namespace tumble
