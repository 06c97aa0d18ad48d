#pragma once

#include <tumble/nodes/node.hpp>

namespace tumble {

/// What shapes and text are drawn in unless told otherwise.
inline constexpr Color default_ink{"#29335c"};

enum class Align { left, center, right };

struct LabelDef {
  /// UTF-8; `\n` starts a line. A character that the font lacks is a box, one em wide.
  std::string text{};
  Vec2 at{};
  /// The em, in design pixels.
  float font_size = 40;
  /// The name of a TrueType or OpenType asset. Empty means the bundled font.
  std::string font{};
  /// Lines up the lines, and says which side of the text is at `at`.
  Align align = Align::center;
  float rotation = 0;
  Color color = default_ink;
  std::string tag{};
  int z = 0;
  Vec2 velocity{};
  float spin = 0;
  Node parent{};
};

class Label : public Node {
 public:
  std::string text() const;
  void set_text(std::string_view text) const;
};

}  // namespace tumble
