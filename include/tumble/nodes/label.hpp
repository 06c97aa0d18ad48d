#pragma once

#include <optional>

#include <tumble/nodes/node_fields.hpp>

namespace tumble {

/// The default colour of shapes and text.
inline constexpr Color default_ink{"#29335c"};

/// The horizontal alignment of text.
enum class Align { left, center, right };

/// A line along an edge. On a shape it is centred on the edge, and on text it lies outside the
/// glyphs.
struct Outline {
  Color color = default_ink;
  /// The thickness, in design pixels. At 0 there is no outline.
  float width = 0;
};

/// Describes a label.
struct LabelDef {
  /// The text, in UTF-8. `\n` starts a new line. A character that the font lacks is one em wide,
  /// and is drawn from the game's bundled glyphs or the system's fonts.
  std::string text{};
  TUMBLE_NODE_POSITION;
  /// The size of an em, in design pixels. Unset means 40, or a bitmap font's own size.
  std::optional<float> font_size{};
  /// The name of a TrueType, OpenType or BMFont (`.fnt`) asset. Empty means the bundled font.
  std::string font{};
  /// How the lines are aligned. It also sets whether the text's left edge, centre or right edge is
  /// at `at`.
  Align align = Align::center;
  /// The width at which lines wrap, in design pixels. Unset means that they do not wrap.
  std::optional<float> wrap{};
  TUMBLE_NODE_TRANSFORM;
  /// The colour of the text. Unset means `default_ink`, or a bitmap font's own colours.
  std::optional<Color> color{};
  /// The outline of the glyphs. It is drawn at most half as wide as the font size.
  Outline outline{};
  /// Whether the text is shown without translation by `Game::set_phrases`. Set it for text that a
  /// player wrote.
  bool verbatim = false;
  TUMBLE_NODE_PROPERTIES;
};

/// A node that shows text.
class Label : public Node {
 public:
  static const NodeType node_type;

  /// Returns the text as it was given, before translation.
  std::string text() const;
  /// Replaces the text. The label's size changes to fit it.
  void set_text(std::string_view text) const;
};

}  // namespace tumble
