#pragma once

#include "core/transform.hpp"
#include "gfx/batch.hpp"
#include "gfx/glyph_cache.hpp"
#include "gfx/layer_sheet.hpp"
#include "gfx/mesh.hpp"
#include "gfx/text_layout.hpp"

namespace tumble::gfx {

/// All that it takes to draw a frame, kept from one to the next so that drawing allocates nothing.
struct Painter {
  Batch batch;
  GlyphCache glyphs;
  /// For shapes and text that are made as they are drawn.
  Mesh scratch_mesh;
  Layout scratch_layout;

  Batch& batch_for(const Ink& ink) { return ink.is_layered ? batch.layers().batch : batch; }

  /// Paints the whole of the batch's clip.
  void cover(Color color) {
    if (color.a == 255) return batch.clear(color);
    const Vec2 half = batch.clip().grown(1).size() / 2;
    batch.add({batch.clip().center(),
               {half.x, 0},
               {0, half.y},
               {half.x, half.y, 0, 0},
               color,
               Quad::box,
               0});
  }
};

/// A quad's `values` for part of a texture.
inline std::array<float, 4> place_of(Region region, const Texture& texture) {
  const Vec2 whole{texture.width, texture.height};
  const Vec2 lower_left = Vec2{region.x, region.y + region.height} / whole;
  const Vec2 upper_right = Vec2{region.x + region.width, region.y} / whole;
  return {lower_left.x, lower_left.y, upper_right.x, upper_right.y};
}

/// A box with rounded corners. With a `ring`, only its outermost part, that thick.
inline Quad box_quad(const Transform& to_pixels, Vec2 center, Vec2 half, float radius, float ring,
                     Color color) {
  return {to_pixels.point(center),
          to_pixels.x * half.x,
          to_pixels.y * half.y,
          {half.x, half.y, std::min({radius, half.x, half.y}), ring},
          color,
          Quad::box,
          0};
}

/// A line of this width along the edge of a box.
inline Quad box_outline_quad(const Transform& to_pixels, Vec2 center, Vec2 half, float radius,
                             float width, Color color) {
  const float out = width / 2;
  return box_quad(to_pixels, center, half + Vec2{out, out}, radius > 0 ? radius + out : 0, width,
                  color);
}

}  // namespace tumble::gfx
