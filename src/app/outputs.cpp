#include "app/outputs.hpp"

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>

#include "data/compression.hpp"
#include "formats/image.hpp"
#include "platform/files.hpp"

namespace tumble {
namespace {

constexpr std::size_t largest_output = std::size_t{256} << 20U;
/// The size in bytes of a PNG's signature and its first chunk, IHDR.
constexpr std::size_t png_header_size = 33;

/// Returns the PNG chunk that marks a picture with its kind. The letter cases of the chunk's type
/// mean optional, private and not to be copied by a program that changes the pixels.
std::string picture_mark(std::string_view kind) {
  const auto big_endian = [](std::size_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
  };
  const std::string body = formatted("tuMB{}", kind);
  return big_endian(kind.size()) + body + big_endian(crc32(body));
}

}  // namespace

void check_output(const std::string& path, std::string_view writer, std::string_view kind,
                  const std::function<bool(const std::string& contents)>& is_own) {
  const auto may_replace = [&] {
    try {
      const std::string contents = platform::read_file(path, largest_output);
      return contents.empty() || is_own(contents);
    } catch (const InputError&) {
      return false;
    }
  };
  if (platform::stamp_of(path) != 0 && !may_replace())
    throw InputError(
        "{}: {} would overwrite this file, which is not {} that it wrote; choose another name, or "
        "delete the file",
        path, writer, kind);
}

void check_replay_output(const std::string& path, std::string_view writer) {
  check_output(path, writer, "a replay", [&path](const std::string& contents) {
    const Value root = parse_json(contents, path);
    return root["format"].is_number() && root["simulation"].is_number() && root["input"].is_list();
  });
}

void check_picture_output(const std::string& path, std::string_view writer, std::string_view kind) {
  check_output(path, writer, kind,
               [kind](const std::string& contents) { return is_picture_of_kind(contents, kind); });
}

bool is_picture_of_kind(std::string_view png, std::string_view kind) {
  return png.size() > png_header_size &&
         png.substr(png_header_size).starts_with(picture_mark(kind));
}

void write_picture(const std::string& path, const Image& image, std::string_view kind) {
  platform::write_file(path, encode_png(image).insert(png_header_size, picture_mark(kind)));
}

}  // namespace tumble
