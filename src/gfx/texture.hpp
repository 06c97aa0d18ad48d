#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "formats/image.hpp"

namespace tumble::gfx {

/// Pixels to draw with. They live here and are copied to the GPU when first drawn, so a game with
/// no window needs no GL. Always held by a `shared_ptr`.
struct Texture : std::enable_shared_from_this<Texture> {
  /// Premultiplies the image's alpha.
  explicit Texture(const Image& image);
  /// A blank square with one byte of coverage to the pixel.
  explicit Texture(int side);

  int width;
  int height;
  int channels;
  /// Top row first.
  std::vector<std::uint8_t> bytes;
  /// Raise it after changing `bytes`.
  std::uint32_t revision = 0;
};

}  // namespace tumble::gfx
