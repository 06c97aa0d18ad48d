#pragma once

#include "assets/asset_cache.hpp"

namespace tumble {

/// Loads a list of assets in steps, each of one file. How many steps it takes does not depend on
/// what is already loaded.
class Preloader {
 public:
  Preloader(AssetCache& cache, std::vector<std::string> names, std::optional<TextureDef> textures)
      : cache_(cache), names_(std::move(names)), textures_(textures) {}

  /// Keeps the next few downloads going, and returns whether the next step's file has arrived.
  bool ready();
  /// Loads one more file, and returns the fraction that is done, which is 1 only at the end.
  float step();

 private:
  const AssetFile& file(std::size_t index);

  AssetCache& cache_;
  std::vector<std::string> names_;
  std::optional<TextureDef> textures_;
  /// The files of the first entries of `names_`, as far as they have been resolved.
  std::vector<AssetFile> files_;
  std::size_t done_ = 0;
  /// The images that the current asset refers to, once its own file has been read.
  std::vector<ImageSource> images_;
  std::size_t images_done_ = 0;
};

}  // namespace tumble
