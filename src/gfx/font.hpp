#pragma once

#include <optional>

#include <tumble/core/color.hpp>

#include "core/transform.hpp"

namespace tumble::gfx {

struct Painter;

/// The transform, colours and outline with which laid-out text is drawn.
struct Ink {
  /// The transform from the layout's ems to pixels.
  Transform to_pixels;
  Color color;
  Color outline_color = transparent;
  /// The outline's width, in ems beyond the glyph's edge.
  float outline = 0;
  /// Whether the text is drawn on the batch's latest offscreen layer (see `LayerSheet`).
  bool is_layered = false;
};

/// The interface of a font: its metrics, all in ems, and how to draw its glyphs.
class Font {
 public:
  Font() = default;
  Font(const Font&) = delete;
  Font& operator=(const Font&) = delete;
  virtual ~Font() = default;

  virtual std::optional<int> glyph_of(char32_t character) const = 0;
  virtual float advance(int glyph) const = 0;
  virtual float kerning(int first, int second) const = 0;
  /// Draws a glyph at `at`, a point on the baseline. With `outline`, it draws only the glyph's
  /// outline.
  virtual void draw(Painter& painter, int glyph, Vec2 at, const Ink& ink, bool outline) const = 0;

  /// The font's extent above and below the baseline, and the distance from one baseline to the
  /// next.
  float ascent = 0;
  float descent = 0;
  float line_height = 0;
  /// A bitmap font's native em size, in design pixels. It is unset for an outline font, whose
  /// glyphs have no size or colours of their own.
  std::optional<float> own_size;
};

}  // namespace tumble::gfx
