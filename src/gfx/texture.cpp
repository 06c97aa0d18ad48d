#include "gfx/texture.hpp"

namespace tumble::gfx {

Texture::Texture(const Image& image) : width(image.width), height(image.height), channels(4) {
  bytes.reserve(image.pixels.size() * 4);
  for (const Color pixel : image.pixels) {
    for (const int channel : {pixel.r, pixel.g, pixel.b}) {
      bytes.push_back(static_cast<std::uint8_t>((channel * pixel.a + 127) / 255));
    }
    bytes.push_back(pixel.a);
  }
}

Texture::Texture(int side)
    : width(side), height(side), channels(1), bytes(static_cast<std::size_t>(side) * side) {}

}  // namespace tumble::gfx
