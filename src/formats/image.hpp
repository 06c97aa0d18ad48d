#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tumble/core/color.hpp>
#include <tumble/formats/region.hpp>

#include "core/bytes.hpp"

namespace tumble {

/// Pixels with straight alpha, top row first.
struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels{};

  static Image blank(int width, int height) {
    return {width, height, {static_cast<std::size_t>(width) * height, transparent}};
  }
  Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
  Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

/// An image that another file refers to, and how that file wants it read.
struct ImageSource {
  /// Makes the image white, with this channel as its alpha.
  enum Channel { all, red, green, blue, alpha, brightness_if_grey };

  std::string name{};
  /// If not empty, the image's own file, and `name` is only for messages.
  Bytes embedded{};
  /// Pixels of this colour are clear.
  std::optional<Color> key{};
  Channel channel = all;
  bool premultiplied = false;
};

inline constexpr int largest_image_side = 8192;

/// `png`, `jpeg`, `tiff`, `bmp` or `gif` by the first bytes; `tga`, which has no mark, by the name.
/// Empty for anything else.
std::string_view image_kind(std::string_view bytes, std::string_view name = {});
bool has_image_ending(std::string_view name);
/// Whether its first bytes or its name are an image's, even of a kind that cannot be read.
bool is_image(std::string_view bytes, std::string_view name);
/// Turns it upright, as its EXIF data says. A damaged or oversized file is an `InputError` that
/// begins with `name`.
Image decode_image(std::string_view bytes, std::string_view name);
Image decode_image(std::string_view bytes, const ImageSource& source);
std::string encode_png(const Image& image, bool has_alpha = true);

void check_image_size(std::uint64_t width, std::uint64_t height, std::string_view name);
/// To straight alpha.
void unpremultiply(Image& image);

}  // namespace tumble
