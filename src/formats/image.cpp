#include "formats/image.hpp"

#include <memory>

#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <tumble/core/error.hpp>

namespace tumble {

Image decode_image(std::string_view bytes, std::string_view name) {
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  Image image;
  if (stbi_info_from_memory(data, size, &image.width, &image.height, nullptr) == 0) {
    throw InputError("{}: not a PNG or JPEG image, or its header is damaged", name);
  }
  if (image.width > largest_image_side || image.height > largest_image_side) {
    throw InputError("{}: {} x {} is too large; an image is at most {} pixels each way", name,
                     image.width, image.height, largest_image_side);
  }
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded{
      stbi_load_from_memory(data, size, &image.width, &image.height, nullptr, 4), stbi_image_free};
  if (!decoded) {
    const char* cause = stbi_failure_reason();
    throw InputError("{}: the image is damaged ({})", name, cause && *cause ? cause : "cut short");
  }
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  const stbi_uc* next = decoded.get();
  for (Color& pixel : image.pixels) {
    pixel = {next[0], next[1], next[2], next[3]};
    next += 4;
  }
  return image;
}

std::string encode_png(const Image& image) {
  std::string file;
  const auto append = [](void* out, void* data, int size) {
    static_cast<std::string*>(out)->append(static_cast<char*>(data),
                                           static_cast<std::size_t>(size));
  };
  stbi_write_png_to_func(append, &file, image.width, image.height, 4, image.pixels.data(), 0);
  return file;
}

}  // namespace tumble
