#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include <tumble/core/embedded_file.hpp>
#include <tumble/core/geometry.hpp>

#include "core/bytes.hpp"

struct stbtt_fontinfo;

namespace tumble::gfx {

struct PlacedGlyph {
  /// 0 is the box that stands for a character the font lacks.
  int glyph;
  /// On its baseline, in ems from the lower left corner of the text.
  Vec2 at;
};

/// Text laid out from a font's unhinted advances, so that its size is the same everywhere.
struct Layout {
  std::vector<PlacedGlyph> glyphs{};
  /// In ems.
  Vec2 size{};
};

struct GlyphBitmap {
  int width = 0;
  int height = 0;
  /// From the glyph's origin to the bitmap's lower left corner.
  Vec2 offset{};
  /// Top row first.
  std::vector<std::uint8_t> coverage{};
};

/// A TrueType or OpenType font.
class Font {
 public:
  /// A damaged file is an `InputError` that begins with `name`.
  Font(Bytes file, std::string_view name);
  ~Font();

  /// `align` places shorter lines: 0 is left, 0.5 centre and 1 right.
  void lay_out(std::string_view text, float align, Layout& layout) const;
  GlyphBitmap rasterize(int glyph, float pixels_per_em) const;

 private:
  Bytes file_;
  std::unique_ptr<stbtt_fontinfo> info_;
};

/// The one font compiled into the engine.
std::span<const EmbeddedFile> bundled_fonts();

}  // namespace tumble::gfx
