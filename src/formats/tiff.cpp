#include "formats/tiff.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "data/compression.hpp"
#include "formats/byte_reader.hpp"

namespace tumble {
namespace {

enum Tag {
  image_width = 256,
  image_height = 257,
  bits_per_sample = 258,
  compression = 259,
  photometric = 262,
  strip_offsets = 273,
  samples_per_pixel = 277,
  rows_per_strip = 278,
  strip_sizes = 279,
  planar = 284,
  predictor = 317,
  color_map = 320,
  tile_width = 322,
  extra_samples = 338,
  sample_format = 339,
};
enum Photometric { white_is_zero, black_is_zero, rgb, palette };

std::string unpack_bits(std::string_view packed, std::size_t size) {
  std::string bytes;
  for (std::size_t at = 0; at + 1 < packed.size() && bytes.size() < size;) {
    const unsigned header = static_cast<unsigned char>(packed[at++]);
    if (header > 128) bytes.append(257 - header, packed[at++]);
    if (header >= 128) continue;
    bytes += packed.substr(at, header + 1);
    at += header + 1;
  }
  return bytes;
}

std::string unpack_lzw(std::string_view packed, std::size_t size) {
  constexpr unsigned clear = 256;
  constexpr unsigned first_free = 258;
  std::string bytes;
  // Where the output of each code read since the last clear code begins. Code 258 + n stands for
  // the nth of those outputs and one byte more.
  std::vector<std::size_t> starts;
  unsigned pending = 0;
  unsigned bits = 0;
  for (std::size_t at = 0; at < packed.size() && bytes.size() < size; ++at) {
    pending = pending << 8U | static_cast<unsigned char>(packed[at]);
    bits += 8;
    const unsigned width =
        std::min(12U, static_cast<unsigned>(std::bit_width(first_free + starts.size())));
    if (bits < width) continue;
    const unsigned code = pending >> (bits -= width) & ((1U << width) - 1);
    if (code == clear) {
      starts.clear();
      continue;
    }
    starts.push_back(bytes.size());
    if (code < clear) {
      bytes += static_cast<char>(code);
      continue;
    }
    if (code < first_free || code - first_free + 1 >= starts.size()) break;
    for (auto i = starts[code - first_free]; i <= starts[code - first_free + 1]; ++i)
      bytes += bytes[i];
  }
  return bytes;
}

class Tiff {
 public:
  Tiff(std::string_view bytes, std::string_view name) : in_{bytes, name, bytes.starts_with('M')} {
    const std::uint64_t directory = in_.number(4, 4);
    for (std::uint64_t i = 0, count = in_.number(directory, 2); i < count; ++i) {
      const std::uint64_t entry = directory + 2 + 12 * i;
      entries_[in_.number(entry, 2)] = entry;
    }
  }

  Image decode() {
    check_image_size(get(image_width, 0), get(image_height, 0), in_.file);
    width_ = get(image_width, 0);
    bits_ = get(bits_per_sample, 1);
    samples_ = get(samples_per_pixel, 1);
    kind_ = get(photometric, black_is_zero);
    colors_ = kind_ == rgb ? 3 : 1;
    require(!entries_.contains(tile_width), "tiles");
    require(kind_ <= palette, "CMYK, YCbCr or Lab colour");
    require(std::has_single_bit(bits_) && bits_ <= 16 && get(sample_format, 1) == 1,
            "this kind of sample");
    require(samples_ >= colors_ && samples_ <= 8, "this many samples");
    require(get(predictor, 1) <= 2, "this predictor");

    const std::size_t height = get(image_height, 0);
    const std::size_t rows = std::clamp<std::size_t>(get(rows_per_strip, height), 1, height);
    const std::size_t planes = get(planar, 1) == 2 ? samples_ : 1;
    const std::size_t strips = (height + rows - 1) / rows;
    const std::size_t across = samples_ / planes;
    const std::size_t stride = (width_ * across * bits_ + 7) / 8;
    Image image{static_cast<int>(width_), static_cast<int>(height)};
    std::vector<std::string> strip(planes);
    std::vector<unsigned> row(width_ * samples_);
    for (std::size_t y = 0; y < height; ++y) {
      for (std::size_t plane = 0; plane < planes; ++plane) {
        if (y % rows == 0) {
          strip[plane] = unpacked(plane * strips + y / rows, stride * std::min(rows, height - y),
                                  stride * rows);
        }
        const ByteReader line{std::string_view{strip[plane]}.substr(y % rows * stride), in_.file,
                              in_.big_endian};
        for (std::size_t i = 0; i < width_ * across; ++i) row[i * planes + plane] = sample(line, i);
      }
      add_row(row, image);
    }
    if (get(extra_samples, 0) == 1) unpremultiply(image);
    return image;
  }

 private:
  std::size_t get(Tag tag, std::size_t fallback, std::size_t index = 0) const {
    const auto found = entries_.find(tag);
    if (found == entries_.end()) return fallback;
    const std::uint64_t type = in_.number(found->second + 2, 2);
    const std::uint64_t count = in_.number(found->second + 4, 4);
    const std::uint64_t size = type == 3 ? 2 : type == 4 ? 4 : 1;
    if (index >= count) in_.fail("the image is damaged (a list in its header is too short)");
    const std::uint64_t start =
        count * size > 4 ? in_.number(found->second + 8, 4) : found->second + 8;
    return static_cast<std::size_t>(in_.number(start + index * size, size));
  }

  void require(bool holds, std::string_view feature) const {
    if (!holds) in_.fail(formatted("a TIFF with {} cannot be read; save it as a PNG", feature));
  }

  std::string unpacked(std::size_t strip, std::size_t size, std::size_t most) const {
    const std::string_view packed =
        in_.part(get(strip_offsets, 0, strip), get(strip_sizes, size, strip));
    std::string bytes;
    switch (get(compression, 1)) {
      case 1: bytes = packed; break;
      case 5: bytes = unpack_lzw(packed, size); break;
      case 8:
      case 32946: bytes = inflate(packed, most).value_or(""); break;
      case 32773: bytes = unpack_bits(packed, size); break;
      default: require(false, "this compression");
    }
    if (bytes.size() < size) in_.fail("the image is damaged (a strip is too short)");
    return bytes;
  }

  unsigned sample(const ByteReader& line, std::size_t index) const {
    const auto found = static_cast<unsigned>(line.number(index * bits_ / 8, (bits_ + 7) / 8));
    return bits_ < 8 ? found >> (8 - bits_ - index * bits_ % 8) & ((1U << bits_) - 1) : found;
  }

  void add_row(std::vector<unsigned>& row, Image& image) const {
    const unsigned full = (1U << bits_) - 1;
    if (get(predictor, 1) == 2) {
      for (std::size_t i = samples_; i < row.size(); ++i)
        row[i] = (row[i] + row[i - samples_]) & full;
    }
    const auto byte = [full](unsigned value) {
      return static_cast<std::uint8_t>((value * 255 + full / 2) / full);
    };
    for (std::size_t x = 0; x < width_; ++x) {
      const unsigned* pixel = &row[x * samples_];
      const auto channel = [&](std::size_t n) {
        if (kind_ == palette)
          return static_cast<std::uint8_t>(get(color_map, 0, (n << bits_) + pixel[0]) >> 8U);
        return byte(kind_ == white_is_zero ? full - pixel[0] : pixel[n % colors_]);
      };
      image.pixels.emplace_back(channel(0), channel(1), channel(2),
                                byte(samples_ > colors_ ? pixel[colors_] : full));
    }
  }

  ByteReader in_;
  /// Maps each tag to the offset of its directory entry.
  std::map<std::uint64_t, std::uint64_t> entries_;
  std::size_t width_ = 0;
  std::size_t bits_ = 0;
  std::size_t samples_ = 0;
  std::size_t colors_ = 0;
  std::size_t kind_ = 0;
};

}  // namespace

Image decode_tiff(std::string_view bytes, std::string_view name) {
  return Tiff{bytes, name}.decode();
}

}  // namespace tumble
