#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "gfx/batch.hpp"
#include "gfx/font.hpp"
#include "platform/fonts.hpp"

namespace tumble::gfx {

/// A glyph atlas. It rasterises glyphs at about the size they have on screen, so that they are
/// sharp at any scale.
class GlyphCache {
 public:
  /// A font's id, and a glyph's index within that font.
  using Glyph = std::pair<std::uint64_t, int>;

  /// Empties the cache if it has grown past its limit of pages. Call it between frames.
  void trim();
  std::size_t memory() const { return pages_.empty() ? 0 : pages_.size() * pages_[0]->memory(); }

  /// Draws a glyph as `Font::draw` does. If the glyph is not yet cached at the size needed,
  /// `rasterize` is called with the pixels per em.
  template <class Rasterize>
  void draw(Batch& batch, Glyph glyph, Rasterize rasterize, Vec2 at, const Ink& ink, bool outline) {
    const int size = raster_size(ink, outline);
    // The outline's width, in quarters of a raster pixel.
    const int spread =
        outline ? static_cast<int>(std::lround(4 * ink.outline * static_cast<float>(size))) : 0;
    const auto [found, is_new] = entries_.try_emplace({glyph, size, spread});
    if (is_new)
      found->second =
          store(rasterize(static_cast<float>(size)), size, static_cast<float>(spread) / 4);
    const auto& [page, extent, place] = found->second;
    if (!page) return;
    const Vec2 half = extent.size() / 2;
    batch.add(
        {ink.to_pixels.point(at + extent.center()), ink.to_pixels.x * half.x,
         ink.to_pixels.y * half.y, place, outline ? ink.outline_color : ink.color, Quad::glyph, 0},
        *page);
  }

 private:
  struct Entry {
    /// The texture that holds the glyph, or null if there is nothing to draw.
    const Texture* page = nullptr;
    /// The glyph's bounds, in ems from its origin.
    Rect extent{};
    std::array<float, 4> place{};
  };

  static int raster_size(const Ink& ink, bool outline);
  Entry store(platform::GlyphBitmap bitmap, int pixels_per_em, float spread);

  std::map<std::tuple<Glyph, int, int>, Entry> entries_;
  std::vector<std::shared_ptr<Texture>> pages_;
  /// The next free position on the last page, which fills row by row.
  int x_ = 0;
  int y_ = 0;
  int row_height_ = 0;
};

}  // namespace tumble::gfx
