#pragma once

#include <optional>

#include <tumble/nodes/node_fields.hpp>

namespace tumble {

/// What shapes and text are drawn in unless told otherwise.
inline constexpr Color default_ink{"#29335c"};

enum class Align { left, center, right };

/// A line along an edge: for a shape half in and half out, and for text outside it.
struct Outline {
  Color color = default_ink;
  float width = 0;
};

struct LabelDef {
  /// UTF-8; `\n` starts a line. A character that the font lacks takes one em, and comes from the
  /// game's bundled glyphs or the system's fonts.
  std::string text{};
  TUMBLE_NODE_POSITION;
  /// The em, in design pixels. Unset means 40, or a bitmap font's own size.
  std::optional<float> font_size{};
  /// A TrueType, OpenType or BMFont (`.fnt`) asset. Empty means the bundled font.
  std::string font{};
  /// Lines up the lines, and says which side of the text is at `at`.
  Align align = Align::center;
  /// The width at which lines wrap.
  std::optional<float> wrap{};
  TUMBLE_NODE_TRANSFORM;
  /// Unset means `default_ink`, or a bitmap font's own colours.
  std::optional<Color> color{};
  /// At most half the font's size is drawn.
  Outline outline{};
  /// For a player's own words, which `Game::set_phrases` must not translate.
  bool verbatim = false;
  TUMBLE_NODE_PROPERTIES;
};

class Label : public Node {
 public:
  static const NodeType node_type;

  /// As it was given, and not translated.
  std::string text() const;
  void set_text(std::string_view text) const;
};

}  // namespace tumble
