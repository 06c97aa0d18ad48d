#include "gfx/dilate.hpp"

namespace tumble::gfx {

// This is a distance transform: each pixel learns its nearest inked pixel from its neighbours, in
// one sweep down and one up.
platform::GlyphBitmap dilated(const platform::GlyphBitmap& glyph, float radius) {
  const int border = static_cast<int>(std::ceil(radius)) + 1;
  const int width = glyph.width + 2 * border;
  const int height = glyph.height + 2 * border;
  struct Nearest {
    Vec2 at{};
    /// How far the ink stops short of the far side of the pixel `at`.
    float slack = 1e9F;
  };
  std::vector<Nearest> nearest(static_cast<std::size_t>(width) * height);
  const auto at = [&](int x, int y) -> Nearest& {
    return nearest[static_cast<std::size_t>(y) * width + x];
  };
  for (int y = 0; y < glyph.height; ++y) {
    for (int x = 0; x < glyph.width; ++x) {
      const float ink = glyph.coverage[static_cast<std::size_t>(y) * glyph.width + x];
      if (ink > 0) at(x + border, y + border) = {{x + border, y + border}, 1 - ink / 255};
    }
  }
  const auto gap = [](const Nearest& ink, int x, int y) {
    return distance(ink.at, {x, y}) + ink.slack;
  };
  const auto learn = [&](int x, int y, int from_x, int from_y) {
    if (from_x < 0 || from_x >= width || from_y < 0 || from_y >= height) return;
    if (gap(at(from_x, from_y), x, y) < gap(at(x, y), x, y)) at(x, y) = at(from_x, from_y);
  };
  for (const int way : {1, -1}) {
    for (int y = way > 0 ? 0 : height - 1; y >= 0 && y < height; y += way) {
      for (int x = 0; x < width; ++x) {
        for (const int side : {-1, 0, 1}) learn(x, y, x + side, y - way);
        learn(x, y, x - 1, y);
      }
      for (int x = width - 1; x >= 0; --x) learn(x, y, x + 1, y);
    }
  }

  platform::GlyphBitmap result{width, height, glyph.offset - Vec2{border, border}};
  result.coverage.reserve(nearest.size());
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const float ink = std::clamp(radius + 1 - gap(at(x, y), x, y), 0.0F, 1.0F);
      result.coverage.push_back(static_cast<std::uint8_t>(std::lround(ink * 255)));
    }
  }
  return result;
}

}  // namespace tumble::gfx
