#include "gfx/texture.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace tumble::gfx {
namespace {

/// The Bayer matrix for ordered dithering, in sixteenths.
constexpr std::array<std::array<unsigned, 4>, 4> thresholds{
    {{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};

std::array<std::uint8_t, 4> premultiplied(Color pixel) {
  const auto times_alpha = [&pixel](int channel) {
    return static_cast<std::uint8_t>((channel * pixel.a + 127) / 255);
  };
  return {times_alpha(pixel.r), times_alpha(pixel.g), times_alpha(pixel.b), pixel.a};
}

/// Packs a pixel into 16 bits with dithering. All channels share the threshold, so that no colour
/// comes out above its alpha.
std::uint16_t dithered(std::array<std::uint8_t, 4> pixel, std::array<unsigned, 4> bits,
                       unsigned threshold) {
  unsigned packed = 0;
  for (std::size_t i = 0; i < bits.size(); ++i) {
    const unsigned levels = (1U << bits[i]) - 1;
    packed = packed << bits[i] | (pixel[i] * levels * 32 + (2 * threshold + 1) * 255) / (255 * 32);
  }
  return static_cast<std::uint16_t>(packed);
}

}  // namespace

Texture::Texture(const Image& image, const TextureDef& def)
    : Texture(static_cast<Kind>(def.format), image.width, image.height) {
  smooth = def.smooth;
  const auto bits = kind == rgba4444 ? std::array{4U, 4U, 4U, 4U} : std::array{5U, 6U, 5U, 0U};
  std::uint8_t* next = bytes.data();
  const auto put = [&next](const auto& value) {
    std::memcpy(next, &value, sizeof value);
    next += sizeof value;
  };
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const auto pixel = premultiplied(image.at(x, y));
      if (kind == rgba8888)
        put(pixel);
      else
        put(dithered(pixel, bits, thresholds[y % 4][x % 4]));
    }
  }
}

Texture::Texture(Kind blank_kind, int blank_width, int blank_height)
    : kind(blank_kind), width(blank_width), height(blank_height) {
  if (kind != target) bytes.resize(memory());
}

std::size_t Texture::memory() const {
  constexpr std::array<std::size_t, 5> bytes_per_pixel{4, 2, 2, 1, 4};
  return bytes_per_pixel[kind] * width * height;
}

Texture Texture::flipped() const {
  Texture copy{kind, width, height};
  const std::size_t row = bytes.size() / height;
  for (std::size_t from = 0; from < bytes.size(); from += row)
    std::copy_n(&bytes[from], row, &copy.bytes[bytes.size() - row - from]);
  return copy;
}

std::optional<Texture> Texture::shrunk_to(int side) const {
  if (bytes.empty() || std::max(width, height) <= side) return std::nullopt;
  Texture coarse{kind, std::min(width, side), std::min(height, side)};
  const auto nearest = [](int place, int of, int among) {
    return (2 * place + 1) * among / (2 * of);
  };
  const std::size_t pixel = bytes.size() / width / height;
  std::uint8_t* next = coarse.bytes.data();
  for (int y = 0; y < coarse.height; ++y) {
    const std::uint8_t* row = &bytes[pixel * width * nearest(y, coarse.height, height)];
    for (int x = 0; x < coarse.width; ++x)
      next = std::copy_n(row + pixel * nearest(x, coarse.width, width), pixel, next);
  }
  return coarse;
}

}  // namespace tumble::gfx
