#include "gfx/glyph_cache.hpp"

#include <utility>

#include "gfx/dilate.hpp"

namespace tumble::gfx {
namespace {

constexpr int page_side = 1024;
constexpr std::size_t most_pages = 6;
constexpr int largest_em = 512;

}  // namespace

void GlyphCache::trim() {
  if (pages_.size() > most_pages) *this = {};
}

// Rounds the on-screen size up to one of a fixed series. The sizes are close enough that scaling
// down stays smooth, and few enough that growing text is not rasterised every frame.
int GlyphCache::raster_size(const Ink& ink, bool outline) {
  const float wanted = std::max(length(ink.to_pixels.x), length(ink.to_pixels.y));
  // A wide outline must fit on a page too.
  const int largest = outline && ink.outline > 0.25F ? largest_em / 2 : largest_em;
  int size = 6;
  while (size < largest && static_cast<float>(size) < wanted * 1.15F) size += 1 + size / 4;
  return std::min(size, largest);
}

GlyphCache::Entry GlyphCache::store(platform::GlyphBitmap bitmap, int pixels_per_em, float spread) {
  if (spread > 0 && !bitmap.coverage.empty()) bitmap = dilated(bitmap, spread);
  // A transparent border of two pixels, one drawn and one spare, keeps filtering from sampling a
  // neighbour.
  const int width = bitmap.width + 4;
  const int height = bitmap.height + 4;
  if (bitmap.coverage.empty() || width > page_side || height > page_side) return {};
  if (x_ + width > page_side) {
    x_ = 0;
    y_ += std::exchange(row_height_, 0);
  }
  if (pages_.empty() || y_ + height > page_side) {
    pages_.push_back(std::make_shared<Texture>(Texture::coverage, page_side, page_side));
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
  const Entry entry{&page,
                    {extent.min / em, extent.max / em},
                    {share(x_ + 1), share(y_ + height - 1), share(x_ + width - 1), share(y_ + 1)}};
  x_ += width;
  row_height_ = std::max(row_height_, height);
  return entry;
}

}  // namespace tumble::gfx
