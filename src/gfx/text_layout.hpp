#pragma once

#include <string_view>
#include <vector>

#include "gfx/font.hpp"

namespace tumble::gfx {

class Fallback;

struct PlacedGlyph {
  /// The glyph's index, which is unset if the font lacks the character.
  std::optional<int> glyph;
  char32_t character;
  /// The glyph's origin on its baseline, in ems from the lower left corner of the text.
  Vec2 at;
};

/// Text laid out from a font's unhinted advances, with one em for any character that the font
/// lacks, so that its size is the same on every platform.
struct Layout {
  std::vector<PlacedGlyph> glyphs{};
  /// The size of the text, in ems.
  Vec2 size{};
};

/// Lays out text into `layout`, wrapping lines at `width` ems. `align` places shorter lines: 0 is
/// left, 0.5 centre and 1 right.
void lay_out(const Font& font, std::string_view text, float align, std::optional<float> width,
             Layout& layout);

/// Draws laid-out text, with the glyphs over their outlines. An outline never shows through a
/// glyph, or through another outline.
void draw_text(Painter& painter, Fallback& fallback, const Font& font, const Layout& layout,
               const Ink& ink);

}  // namespace tumble::gfx
