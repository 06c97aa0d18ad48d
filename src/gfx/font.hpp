#pragma once

#include <optional>

#include <tumble/core/color.hpp>

#include "core/transform.hpp"

namespace tumble::gfx {

struct Painter;

/// How laid-out text is drawn.
struct Ink {
  /// From the layout's ems.
  Transform to_pixels;
  Color color;
  Color outline_color = transparent;
  /// In ems beyond the glyph's edge.
  float outline = 0;
  /// Whether it goes on the batch's latest layer.
  bool is_layered = false;
};

/// A font's measures, all in ems, and how to draw its glyphs.
class Font {
 public:
  Font() = default;
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  virtual ~Font() = default;

  virtual std::optional<int> glyph_of(char32_t character) const = 0;
  virtual float advance(int glyph) const = 0;
  virtual float kerning(int first, int second) const = 0;
  /// `at` is on the baseline. With `outline`, it draws the outline and not the glyph.
  virtual void draw(Painter& painter, int glyph, Vec2 at, const Ink& ink, bool outline) const = 0;

  /// Above and below the baseline, and from one baseline to the next.
  float ascent = 0;
  float descent = 0;
  float line_height = 0;
  /// The em in design pixels, if it is made of pictures that have a size and colours of their own.
  std::optional<float> own_size;
};

}  // namespace tumble::gfx
