#include "formats/orientation.hpp"

#include "formats/byte_reader.hpp"

namespace tumble {

int orientation_in(std::string_view exif) {
  constexpr std::uint64_t orientation_tag = 274;
  constexpr std::uint64_t long_type = 4;
  constexpr std::uint64_t entry_size = 12;
  const ByteReader in{exif, "", exif.starts_with("MM")};
  if (exif.size() < 8 || in.number(4, 4) + 2 > exif.size()) return 1;
  std::uint64_t entry = in.number(4, 4) + 2;
  for (std::uint64_t left = in.number(entry - 2, 2); left > 0 && entry + entry_size <= exif.size();
       --left, entry += entry_size) {
    if (in.number(entry, 2) != orientation_tag) continue;
    const std::uint64_t value = in.number(entry + 8, in.number(entry + 2, 2) == long_type ? 4 : 2);
    return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
  }
  return 1;
}

Image upright(Image image, int orientation) {
  if (orientation == 1) return image;
  const bool transposed = orientation >= 5;
  const bool from_right = orientation % 4 >= 2;
  const bool from_bottom = orientation % 4 == 3 || orientation % 4 == 0;
  Image result = transposed ? Image::blank(image.height, image.width)
                            : Image::blank(image.width, image.height);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const int across = transposed ? y : x;
      const int down = transposed ? x : y;
      result.at(from_right ? result.width - 1 - across : across,
                from_bottom ? result.height - 1 - down : down) = image.at(x, y);
    }
  }
  return result;
}

}  // namespace tumble
