#pragma once

#include <array>
#include <map>
#include <vector>

#include "assets/asset_cache.hpp"

namespace tumble {

/// Numbers the pictures that a scene's sprites show, so that a sprite holds only a number.
class Pictures {
 public:
  explicit Pictures(AssetCache& assets) : assets_(assets) {}

  std::uint32_t find(std::string_view image, std::optional<Region> region = {});
  /// For a picture that no name finds. `name` is for messages.
  std::uint32_t add(Picture picture, std::string name);
  const Picture& operator[](std::uint32_t number) const { return pictures_[number]; }
  const std::string& name_of(std::uint32_t number) const { return names_[number]; }
  std::size_t size() const { return pictures_.size(); }
  std::size_t in_use() const { return pictures_.size() - free_.size(); }

  /// Gives a name to the image that a camera draws.
  void define(const std::string& name, Picture picture);
  /// Null if no camera of this scene has drawn to that name.
  const Picture* defined(std::string_view name) const;
  /// Lets go of the rest, and of their textures.
  void keep_only(const std::vector<bool>& shown);

 private:
  AssetCache& assets_;
  std::vector<Picture> pictures_;
  std::vector<std::string> names_;
  std::vector<std::uint32_t> free_;
  /// By name, and then by region.
  std::map<std::string, std::map<std::optional<std::array<int, 4>>, std::uint32_t>, std::less<>>
      numbers_;
  std::map<std::string, Picture, std::less<>> defined_;
};

}  // namespace tumble
