#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tumble/core/color.hpp>

namespace tumble {

/// Pixels with straight alpha, top row first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels{};

  Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

inline constexpr int largest_image_side = 8192;

/// Reads PNG or JPEG. A damaged or oversized file is an `InputError` that begins with `name`.
Image decode_image(std::string_view bytes, std::string_view name);
std::string encode_png(const Image& image);

}  // namespace tumble
