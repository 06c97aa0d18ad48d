#pragma once

#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "core/transform.hpp"
#include "gfx/batch.hpp"
#include "gfx/font.hpp"

namespace tumble::gfx {

/// Draws text from glyphs rasterised at about the size they have on screen, so that it is sharp at
/// any scale. Its fonts must outlive it.
class GlyphCache {
 public:
  /// Call between frames: starts afresh if old sizes have filled several pages.
  void trim();
  /// `to_pixels` maps the layout's ems.
  void draw(Batch& batch, const Font& font, const Layout& layout, const Transform& to_pixels,
            Color color);

 private:
  struct Entry {
    /// Null if there is nothing to draw.
    const Texture* page = nullptr;
    /// In ems from the glyph's origin.
    Rect extent{};
    std::array<float, 4> place{};
  };

  const Entry& entry(const Font& font, int glyph, int pixels_per_em);

  std::map<std::tuple<const Font*, int, int>, Entry> entries_;
  std::vector<std::shared_ptr<Texture>> pages_;
  /// The last page fills row by row.
  int x_ = 0;
  int y_ = 0;
  int row_height_ = 0;
};

}  // namespace tumble::gfx
