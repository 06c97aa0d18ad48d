#pragma once

#include <array>
#include <map>
#include <vector>

#include <tumble/nodes/sprite.hpp>

#include "assets/assets.hpp"

namespace tumble {

struct Picture {
  const gfx::Texture* texture;
  /// The left, bottom, right and top, as shares of the texture.
  std::array<float, 4> place;
  Vec2 size;
  std::string name;
};

/// Numbers the images and regions that a scene's sprites show, so that a sprite holds only a
/// number.
class Pictures {
 public:
  explicit Pictures(Assets& assets) : assets_(assets) {}

  std::uint32_t find(std::string_view image, std::optional<Region> region);
  const Picture& operator[](std::uint32_t number) const { return pictures_[number]; }

 private:
  Assets& assets_;
  std::vector<Picture> pictures_;
  std::map<std::pair<const gfx::Texture*, std::array<int, 4>>, std::uint32_t> numbers_;
};

}  // namespace tumble
