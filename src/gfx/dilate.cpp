#include "gfx/dilate.hpp"

namespace tumble::gfx {

// This is a distance transform: each pixel learns its nearest inked pixel from its neighbours, in
// one sweep down and one up.
platform::GlyphBitmap dilated(const platform::GlyphBitmap& glyph, float radius) {
  const int border = static_cast<int>(std::ceil(radius)) + 1;
  const int width = glyph.width + 2 * border;
  const int height = glyph.height + 2 * border;
  struct Nearest {
    /// The offset to the inked pixel, and how far its ink stops short of its far side.
    Vec2 way{};
    float slack = 1e9F;
    /// The length of `way` and the slack together.
    float gap = 1e9F;
  };
  // The grid has a margin of one pixel, so that every pixel has all its neighbours.
  const int stride = width + 2;
  std::vector<Nearest> nearest(static_cast<std::size_t>(stride) * (height + 2));
  const auto row_at = [&](int y) { return nearest.data() + std::ptrdiff_t{y + 1} * stride + 1; };
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      const float ink = glyph.coverage[static_cast<std::size_t>(y) * glyph.width + x];
      if (ink > 0) row_at(y + border)[x + border] = {{}, 1 - ink / 255, 1 - ink / 255};
    }
  }
  const auto learn = [&](Nearest* own, int right, int down) {
    const Nearest& other = own[down * stride + right];
    // Most pixels are inside the glyph, or far from it, and have nothing to learn.
    if (other.gap > radius + 3 || own->gap == 0) return;
    const Vec2 way = other.way + Vec2{right, down};
    const float gap = std::sqrt(dot(way, way)) + other.slack;
    if (gap < own->gap) *own = {way, other.slack, gap};
  };
  for (const int way : {1, -1}) {
    for (int y = way > 0 ? 0 : height - 1; y >= 0 && y < height; y += way) {
      Nearest* row = row_at(y);
      for (int x = 0; x < width; ++x) {
        if (row[x].gap == 0) continue;
        for (const int side : {-1, 0, 1}) learn(row + x, side, -way);
        learn(row + x, -1, 0);
      }
      for (int x = width - 1; x >= 0; --x) learn(row + x, 1, 0);
    }
  }

  platform::GlyphBitmap result{width, height, glyph.offset - Vec2{border, border}};
  result.coverage.resize(static_cast<std::size_t>(width) * height);
  std::uint8_t* next = result.coverage.data();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float ink = std::clamp(radius + 1 - row_at(y)[x].gap, 0.0F, 1.0F);
      *next++ = static_cast<std::uint8_t>(static_cast<int>(ink * 255 * 2 + 1) / 2);
    }
  }
  return result;
}

}  // namespace tumble::gfx
