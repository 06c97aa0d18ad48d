#pragma once

#include <optional>
#include <vector>

#include <tumble/platform/keys.hpp>
#include <tumble/ui/control.hpp>

namespace tumble {

/// A switch, with its text on its left.
struct ToggleDef {
  std::string text{};
  bool on = false;
  TUMBLE_NODE_POSITION;
  /// Unset means fitted to the text.
  std::optional<float> width{};
  float font_size = 40;
  std::string font{};
  /// Of the switch while it is on.
  Color color = default_accent;
  Color ink = default_ink;
  /// As a button's.
  std::vector<Key> keys{};
  /// Called when the player changes it.
  std::function<void(bool on)> on_change{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

class Toggle : public Control {
 public:
  static const NodeType node_type;

  bool on() const;
  void set_on(bool on) const;
};

}  // namespace tumble
