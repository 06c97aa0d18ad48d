#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include <tumble/gfx/texture_def.hpp>

#include "formats/image.hpp"

namespace tumble::gfx {

/// A texture's pixels. They stay in main memory and are copied to the GPU when first needed, so a
/// game with no window needs no GL. A texture that is drawn must be owned by a `shared_ptr`.
struct Texture : std::enable_shared_from_this<Texture> {
  /// The first three kinds match `PixelFormat`, and have premultiplied alpha.
  enum Kind {
    rgba8888,
    rgba4444,
    rgb565,
    /// An alpha-only texture, with one byte per pixel.
    coverage,
    /// A render target, which the GPU draws on with its bottom row first. It has no `bytes`.
    target,
  };

  explicit Texture(const Image& image, const TextureDef& def = {});
  /// Makes a blank texture.
  Texture(Kind blank_kind, int blank_width, int blank_height);

  /// Returns the bytes that the pixels take, without mipmaps.
  std::size_t memory() const;
  /// Returns a downscaled copy with no side longer than `side`. Returns nothing if the texture
  /// already fits, or has no `bytes`.
  std::optional<Texture> shrunk_to(int side) const;
  /// Returns a copy with its bottom row first.
  Texture flipped() const;

  Kind kind;
  int width;
  int height;
  bool smooth = true;
  /// The pixels, top row first.
  std::vector<std::uint8_t> bytes;
  /// Increase this after changing any other field, so that the texture is uploaded again.
  std::uint32_t revision = 0;
};

}  // namespace tumble::gfx
