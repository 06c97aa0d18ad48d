#pragma once

#include <optional>
#include <vector>

#include <tumble/nodes/sprite.hpp>
#include <tumble/platform/keys.hpp>
#include <tumble/ui/control.hpp>

namespace tumble {

struct ButtonDef {
  std::string text{};
  TUMBLE_NODE_POSITION;
  /// Unset means fitted to the text. However small it looks, it can be pressed across 88 px.
  std::optional<Vec2> size{};
  float font_size = 40;
  std::string font{};
  /// In place of the plain face.
  std::string image{};
  Slices slices{};
  /// Unset means `default_accent`, or the image's own colours.
  std::optional<Color> color{};
  /// Of the text, the outline and the shadow.
  Color ink = default_ink;
  /// Keys and pad buttons that tap it. Of several controls that show, the oldest takes a key.
  std::vector<Key> keys{};
  /// Called when a press that began on the button ends on it.
  std::function<void()> on_tap{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

class Button : public Control {
 public:
  static const NodeType node_type;

  /// Keeps its size, and shrinks text that is too wide.
  void set_text(std::string_view text) const;
  /// The part that sinks when pressed: the parent for an icon.
  Node face() const;
};

}  // namespace tumble
