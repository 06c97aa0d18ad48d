#include "gfx/text_layout.hpp"

#include "core/utf8.hpp"
#include "gfx/fallback.hpp"
#include "gfx/line_breaks.hpp"
#include "gfx/painter.hpp"

namespace tumble::gfx {
namespace {

constexpr float tab_spaces = 4;
/// The width of a space, in ems, for a font that has no space glyph.
constexpr float usual_space = 0.25F;
/// How far a glyph may reach out of its text's box, in ems.
constexpr float overhang = 0.75F;

/// A place where a line can break.
struct Ending {
  std::string_view rest{};
  std::size_t glyphs = 0;
  float width = 0;
};

/// Moves one line from `text` to `glyphs`, starting at x = 0, and returns its width. Any `\n` that
/// ends the line stays in `text`.
float take_line(const Font& font, std::string_view& text, float baseline,
                std::optional<float> width, std::vector<PlacedGlyph>& glyphs) {
  float x = 0;
  // The line's width without its trailing spaces, which may hang past the edge.
  float inked = 0;
  std::optional<Ending> last_break;
  int previous = -1;
  for (char32_t before = 0; !text.empty() && text[0] != '\n';) {
    const Ending here{text, glyphs.size(), inked};
    const char32_t character = utf8::take(text);
    if (inked > 0 && can_break_between(before, character)) last_break = here;
    before = character;
    if (is_invisible(character)) continue;

    const bool blank = character == ' ' || character == '\t' || character == U'\u00a0';
    const std::optional<int> glyph = font.glyph_of(blank ? U' ' : character);
    if (previous >= 0 && glyph) x += font.kerning(previous, *glyph);
    previous = glyph.value_or(-1);
    const float start = x;
    x += (glyph   ? font.advance(*glyph)
          : blank ? usual_space
                  : 1) *
         (character == '\t' ? tab_spaces : 1);
    if (blank || character == U'\u3000') continue;
    if (width && x > *width && inked > 0) {
      // A word that is longer than a line is cut wherever it must be.
      const Ending ending = last_break.value_or(here);
      text = ending.rest;
      glyphs.erase(glyphs.begin() + static_cast<std::ptrdiff_t>(ending.glyphs), glyphs.end());
      return ending.width;
    }
    glyphs.push_back({glyph, character, {start, baseline}});
    inked = x;
  }
  return width ? inked : x;
}

}  // namespace

void lay_out(const Font& font, std::string_view text, float align, std::optional<float> width,
             Layout& layout) {
  // Lines are first placed about x = 0 and down from y = 0, then all moved together.
  layout.glyphs.clear();
  float widest = 0;
  float baseline = -font.ascent;
  while (true) {
    const std::size_t first = layout.glyphs.size();
    const float length = take_line(font, text, baseline, width, layout.glyphs);
    for (std::size_t i = first; i < layout.glyphs.size(); ++i)
      layout.glyphs[i].at.x -= length * align;
    widest = std::max(widest, length);
    if (text.empty()) break;
    if (text[0] == '\n') text.remove_prefix(1);
    baseline -= font.line_height;
  }
  layout.size = {widest, font.descent - baseline};
  for (PlacedGlyph& placed : layout.glyphs) placed.at += {widest * align, layout.size.y};
}

void draw_text(Painter& painter, Fallback& fallback, const Font& font, const Layout& layout,
               const Ink& ink) {
  const Rect seen = ink.to_pixels.inverse().bounds(painter.batch.clip()).grown(3 + ink.outline);
  if (ink.to_pixels.determinant() == 0 || !seen.overlaps(Rect{{}, layout.size})) return;
  const auto draw = [&](const Ink& with, bool outline) {
    for (const auto& [glyph, character, at] : layout.glyphs) {
      if (!seen.contains(at)) continue;
      if (glyph)
        font.draw(painter, *glyph, at, with, outline);
      else
        fallback.draw(painter, character, at, with, outline);
    }
  };
  if (ink.outline == 0 || ink.outline_color.a == 0) return draw(ink, false);
  const std::uint8_t alpha = ink.outline_color.a;
  if (alpha == 255 && ink.color.a == 255 && painter.batch.material().blend == Blend::normal) {
    draw(ink, true);
    return draw(ink, false);
  }

  const Rect area = ink.to_pixels.bounds(Rect{{}, layout.size}.grown(overhang + ink.outline));
  if (!area.overlaps(painter.batch.clip())) return;
  LayerSheet& layers = painter.batch.layers();
  Ink solid = ink;
  solid.to_pixels = layers.begin_layer(area) * ink.to_pixels;
  solid.color.a = solid.outline_color.a = 255;
  solid.is_layered = true;
  draw(solid, true);
  // If the glyphs' alpha differs from the outline's, they are drawn separately, and translucent
  // glyphs are first erased from the outline.
  const bool is_apart = ink.color.a != alpha;
  if (is_apart) layers.batch.set_material({.erases = true});
  if (!is_apart || ink.color.a < 255) draw(solid, false);
  layers.end_layer(alpha);
  if (is_apart) draw(ink, false);
}

}  // namespace tumble::gfx
