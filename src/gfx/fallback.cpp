#include "gfx/fallback.hpp"

#include <tumble/core/error.hpp>

#include "gfx/painter.hpp"
#include "platform/files.hpp"

namespace tumble::gfx {
namespace {

constexpr std::size_t largest_font = std::size_t{256} << 20U;
/// The glyph cache's font id for glyphs that the platform draws. Real fonts count from 1.
constexpr std::uint64_t platform_font = 0;

}  // namespace

const OutlineFont* Fallback::font_with(char32_t character) {
  for (const auto& font : bundled_) {
    if (font->glyph_of(character)) return font.get();
  }
  for (const auto& [path, index] : platform::fonts_for(character)) {
    const auto [found, is_new] = system_.try_emplace({path, index});
    try {
      if (is_new)
        found->second = std::make_unique<OutlineFont>(
            Bytes{platform::read_file(path, largest_font)}, path, index);
    } catch (const InputError&) {
      continue;  // The font file is missing, or has only bitmaps.
    }
    if (found->second && found->second->glyph_of(character)) return found->second.get();
  }
  return nullptr;
}

void Fallback::draw(Painter& painter, char32_t character, Vec2 at, const Ink& ink, bool outline) {
  const auto [chosen, is_new] = chosen_.try_emplace(character);
  if (is_new) chosen->second = font_with(character);
  if (const OutlineFont* font = chosen->second) {
    const int glyph = font->glyph_of(character).value_or(0);
    return font->draw(painter, glyph, at + Vec2{(1 - font->advance(glyph)) / 2, 0}, ink, outline);
  }
  const auto rasterize = [&](float size) {
    if (auto drawn = platform::draw_glyph(character, size)) return std::move(*drawn);
    GlyphBitmap box = bundled_.back()->rasterize(0, size);
    box.offset.x = std::round((size - static_cast<float>(box.width)) / 2);
    return box;
  };
  painter.glyphs.draw(painter.batch_for(ink), {platform_font, static_cast<int>(character)},
                      rasterize, at, ink, outline);
}

}  // namespace tumble::gfx
