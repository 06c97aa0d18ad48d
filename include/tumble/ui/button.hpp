#pragma once

#include <optional>
#include <vector>

#include <tumble/nodes/label.hpp>
#include <tumble/platform/keys.hpp>

namespace tumble {

struct ButtonDef {
  std::string text{};
  Vec2 at{};
  /// Unset means fitted to the text. However small it looks, it can be pressed across 88 px.
  std::optional<Vec2> size{};
  float font_size = 40;
  Color color = "#f3a712";
  /// Of the text and the outline.
  Color ink = default_ink;
  /// Keys and pad buttons that tap it. Of several buttons that show, the oldest takes a key.
  std::vector<Key> keys{};
  /// Called when a press that began on the button ends on it.
  std::function<void()> on_tap{};
  std::string tag{};
  int z = 0;
  Node parent{};
};

class Button : public Node {
 public:
  /// Keeps its size.
  void set_text(std::string_view text) const;
  /// A disabled button is pale, and swallows presses without tapping.
  bool enabled() const;
  void set_enabled(bool enabled) const;
  /// The part that sinks when pressed: the parent for an icon.
  Node face() const;
};

}  // namespace tumble
