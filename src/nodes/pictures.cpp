#include "nodes/pictures.hpp"

#include <tumble/core/error.hpp>

namespace tumble {

std::uint32_t Pictures::find(std::string_view image, std::optional<Region> region) {
  if (image.empty()) throw Error("a sprite needs an `image`");
  const gfx::Texture& texture = assets_.texture(image);
  const auto [x, y, width, height] = region.value_or(Region{0, 0, texture.width, texture.height});
  if (x < 0 || y < 0 || width < 1 || height < 1 || width > texture.width - x ||
      height > texture.height - y) {
    throw Error("a region of {} x {} at ({}, {}) is not inside \"{}\", which is {} x {}", width,
                height, x, y, image, texture.width, texture.height);
  }
  const auto [found, is_new] = numbers_.try_emplace({&texture, {x, y, width, height}},
                                                    static_cast<std::uint32_t>(pictures_.size()));
  if (is_new) {
    const Vec2 whole{texture.width, texture.height};
    const Vec2 lower_left = Vec2{x, y + height} / whole;
    const Vec2 upper_right = Vec2{x + width, y} / whole;
    pictures_.push_back({&texture,
                         {lower_left.x, lower_left.y, upper_right.x, upper_right.y},
                         {width, height},
                         std::string{image}});
  }
  return found->second;
}

}  // namespace tumble
