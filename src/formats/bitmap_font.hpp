#pragma once

#include <map>

#include "formats/fields.hpp"
#include "formats/image.hpp"

namespace tumble {

/// The contents of an AngelCode BMFont file. Lengths are in the font's own pixels.
struct BitmapFontFile {
  struct Glyph {
    /// The character's code point. The glyph with id -1 stands for any character that the font
    /// lacks.
    int id = 0;
    Region region{};
    /// The offset from the pen position, at the top of the line, to the top left of the region,
    /// with y down.
    Vec2 offset{};
    float advance = 0;
    /// An index into `images`.
    std::size_t image = 0;
  };

  float size = 0;
  float line_height = 0;
  /// The distance from the top of a line down to its baseline.
  float base = 0;
  int pages = 0;
  /// There is one image for each page, or for each channel of a channel-packed page.
  std::vector<ImageSource> images{};
  std::vector<Glyph> glyphs{};
  std::map<std::pair<int, int>, float> kernings{};
};

bool is_bitmap_font(const Value& tree);
BitmapFontFile read_bitmap_font(const Fields& root);

}  // namespace tumble
