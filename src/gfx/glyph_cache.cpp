#include "gfx/glyph_cache.hpp"

#include <utility>

namespace tumble::gfx {
namespace {

constexpr int page_side = 1024;
constexpr std::size_t most_pages = 6;
constexpr int largest_em = 512;

/// The next of a ladder of sizes, close enough that shrinking to `wanted` stays smooth, and few
/// enough that growing text is not rasterised every frame.
int raster_size(float wanted) {
  int size = 6;
  while (size < largest_em && static_cast<float>(size) < wanted * 1.15F) size += 1 + size / 4;
  return std::min(size, largest_em);
}

}  // namespace

void GlyphCache::trim() {
  if (pages_.size() > most_pages) *this = {};
}

void GlyphCache::draw(Batch& batch, const Font& font, const Layout& layout,
                      const Transform& to_pixels, Color color) {
  if (!to_pixels.bounds(Rect{{}, layout.size}.grown(1)).overlaps(batch.clip())) return;
  const int size = raster_size(std::max(length(to_pixels.x), length(to_pixels.y)));
  for (const PlacedGlyph& placed : layout.glyphs) {
    const Entry& found = entry(font, placed.glyph, size);
    if (!found.page) continue;
    const Vec2 half = found.extent.size() / 2;
    batch.add({to_pixels.point(placed.at + found.extent.center()), to_pixels.x * half.x,
               to_pixels.y * half.y, found.place, color, Quad::glyph, 0},
              *found.page);
  }
}

const GlyphCache::Entry& GlyphCache::entry(const Font& font, int glyph, int pixels_per_em) {
  const auto [found, is_new] = entries_.try_emplace({&font, glyph, pixels_per_em});
  Entry& entry = found->second;
  if (!is_new) return entry;

  const GlyphBitmap bitmap = font.rasterize(glyph, static_cast<float>(pixels_per_em));
  // A clear border, one pixel drawn and one spare, keeps neighbours out of the filter's reach.
  const int width = bitmap.width + 4;
  const int height = bitmap.height + 4;
  if (bitmap.coverage.empty() || width > page_side || height > page_side) return entry;
  if (x_ + width > page_side) {
    x_ = 0;
    y_ += std::exchange(row_height_, 0);
  }
  if (pages_.empty() || y_ + height > page_side) {
    pages_.push_back(std::make_shared<Texture>(page_side));
    x_ = y_ = row_height_ = 0;
  }
  Texture& page = *pages_.back();
  for (std::ptrdiff_t row = 0; row < bitmap.height; ++row) {
    std::copy_n(bitmap.coverage.begin() + row * bitmap.width, bitmap.width,
                page.bytes.begin() + (y_ + 2 + row) * page_side + x_ + 2);
  }
  ++page.revision;

  const Rect extent =
      Rect{bitmap.offset, bitmap.offset + Vec2{bitmap.width, bitmap.height}}.grown(1);
  const auto em = static_cast<float>(pixels_per_em);
  const auto share = [](int pixels) { return static_cast<float>(pixels) / page_side; };
  entry = {&page,
           {extent.min / em, extent.max / em},
           {share(x_ + 1), share(y_ + height - 1), share(x_ + width - 1), share(y_ + 1)}};
  x_ += width;
  row_height_ = std::max(row_height_, height);
  return entry;
}

}  // namespace tumble::gfx
