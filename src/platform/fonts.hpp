#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tumble/core/geometry.hpp>

/// A system font file. A desktop has such files to read, whereas a browser draws the glyph itself.
namespace tumble::platform {

struct FontFile {
  std::string path;
  /// The font's index within a font collection.
  int index = 0;
};

/// Returns the system font files that may have the character, likeliest first. Some may not exist.
std::vector<FontFile> fonts_for(char32_t character);

struct GlyphBitmap {
  int width = 0;
  int height = 0;
  /// The offset from the glyph's origin to the bitmap's lower left corner.
  Vec2 offset{};
  /// One byte of coverage for each pixel, top row first.
  std::vector<std::uint8_t> coverage{};
};

/// Has the browser rasterise a character, centred in one em. A desktop returns nothing.
std::optional<GlyphBitmap> draw_glyph(char32_t character, float pixels_per_em);

}  // namespace tumble::platform
