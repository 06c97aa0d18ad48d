#include "audio/tags.hpp"

#include <charconv>
#include <cstdint>

namespace tumble::audio {
namespace {

constexpr std::size_t id3v2_header = 10;

/// Returns the size of the whole ID3v2 tag that this header or footer belongs to.
std::uint64_t id3v2_size(std::string_view header) {
  std::uint64_t size = 0;
  for (const char c : header.substr(6, 4)) size = size << 7U | (static_cast<unsigned>(c) & 0x7fU);
  const bool has_footer = (static_cast<unsigned>(header[5]) & 0x10U) != 0;
  return size + id3v2_header * (has_footer ? 2 : 1);
}

/// Returns the size of the tag that ends the file, or 0 if there is none.
std::uint64_t size_of_last_tag(std::string_view file) {
  const auto last = [file](std::size_t size) {
    return file.size() < size ? "" : file.substr(file.size() - size);
  };
  if (const std::string_view footer = last(32); footer.starts_with("APETAGEX")) {
    std::uint64_t size = 0;
    for (std::size_t i = 16; i-- > 12;) size = size << 8U | static_cast<unsigned char>(footer[i]);
    const bool has_header = (static_cast<unsigned>(footer[23]) & 0x80U) != 0;
    return size + (has_header ? footer.size() : 0);
  }
  if (const std::string_view footer = last(15); footer.ends_with("LYRICS200")) {
    std::uint64_t size = 0;  // The size stays zero if the tag gives no digits.
    const std::string_view digits = footer.substr(0, 6);
    std::from_chars(digits.data(), digits.data() + digits.size(), size);
    return size + footer.size();
  }
  if (last(id3v2_header).starts_with("3DI")) return id3v2_size(last(id3v2_header));
  constexpr std::size_t id3v1 = 128;
  constexpr std::size_t enhanced_id3v1 = id3v1 + 227;
  if (!last(id3v1).starts_with("TAG")) return 0;
  return last(enhanced_id3v1).starts_with("TAG+") ? enhanced_id3v1 : id3v1;
}

}  // namespace

std::string_view after_tags(std::string_view file) {
  while (file.starts_with("ID3") && file.size() >= id3v2_header && id3v2_size(file) <= file.size())
    file.remove_prefix(static_cast<std::size_t>(id3v2_size(file)));
  return file;
}

std::string_view before_tags(std::string_view file) {
  for (std::uint64_t size = size_of_last_tag(file); size > 0 && size <= file.size();
       size = size_of_last_tag(file)) {
    file.remove_suffix(static_cast<std::size_t>(size));
  }
  return file;
}

}  // namespace tumble::audio
