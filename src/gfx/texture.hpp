#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <tumble/gfx/texture_def.hpp>

#include "formats/image.hpp"

namespace tumble::gfx {

/// Pixels to draw with. They live here and are copied to the GPU when first needed, so a game with
/// no window needs no GL. Always held by a `shared_ptr`.
struct Texture : std::enable_shared_from_this<Texture> {
  /// The first three are those of `PixelFormat`, premultiplied.
  enum Kind {
    rgba8888,
    rgba4444,
    rgb565,
    /// One byte to the pixel.
    coverage,
    /// Drawn on by the GPU, with its bottom row first. It has no `bytes`.
    target,
  };

  explicit Texture(const Image& image, const TextureDef& def = {});
  /// A blank one.
  Texture(Kind blank_kind, int blank_width, int blank_height);

  /// The bytes of its full-size pixels.
  std::size_t memory() const;
  /// A coarser copy, if it has pixels and a side longer than this.
  std::optional<Texture> shrunk_to(int side) const;
  /// A copy with its bottom row first.
  Texture flipped() const;

  Kind kind;
  int width;
  int height;
  bool smooth = true;
  /// Top row first.
  std::vector<std::uint8_t> bytes;
  /// Raise it after changing any of the above.
  std::uint32_t revision = 0;
};

}  // namespace tumble::gfx
