#pragma once

#include <string_view>
#include <vector>

#include "gfx/font.hpp"

namespace tumble::gfx {

class Fallback;

struct PlacedGlyph {
  /// Unset if the font lacks the character.
  std::optional<int> glyph;
  char32_t character;
  /// On its baseline, in ems from the lower left corner of the text.
  Vec2 at;
};

/// Text laid out from a font's unhinted advances, with one em for any character that it lacks, so
/// that its size is the same everywhere.
struct Layout {
  std::vector<PlacedGlyph> glyphs{};
  /// In ems.
  Vec2 size{};
};

/// `align` places shorter lines: 0 is left, 0.5 centre and 1 right. Lines wrap at `width` ems.
void lay_out(const Font& font, std::string_view text, float align, std::optional<float> width,
             Layout& layout);

/// Draws the glyphs over their outlines. An outline never shows through a glyph, or through
/// another.
void draw_text(Painter& painter, Fallback& fallback, const Font& font, const Layout& layout,
               const Ink& ink);

}  // namespace tumble::gfx
