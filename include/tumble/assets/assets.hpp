#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tumble/formats/emitter.hpp>
#include <tumble/gfx/shader.hpp>
#include <tumble/gfx/texture_def.hpp>

namespace tumble {

/// How many pixels each variant of an image, atlas or bitmap font has to a design pixel. The
/// variants of `hero.png` are `hd/hero.png` or `hero-hd.png` and so on, and it counts as 1 itself.
struct Densities {
  float sd = 1;
  float hd = 2;
  float xhd = 4;
};

class AssetCache;

/// A game's cache. Nodes load what they need through it, each file once, so a game calls it only to
/// choose when. A missing or damaged file is an `InputError`.
class Assets {
 public:
  explicit Assets(AssetCache& cache) : cache_(cache) {}
  Assets(const Assets&) = delete;
  Assets& operator=(const Assets&) = delete;

  /// Loads an image, atlas, map, font, particle file or sound now, with the images that it needs.
  /// If `textures` is given, they are kept that way from now on, even where they already show.
  void load(std::string_view name, std::optional<TextureDef> textures = {});
  /// Frees it and its images: at once, or for any that a node still shows, when its scene ends or
  /// they are next unloaded.
  void unload(std::string_view name);
  void unload_all();
  /// The bytes of the images in memory. The GPU holds a copy, and a third more for mipmaps.
  std::size_t texture_memory() const;

  /// The images of an animation, named as for `act::animate`.
  std::vector<std::string> frames(std::string_view animation);
  /// A Particle Designer file, to change before use. Its texture is the `image` of the same name.
  Emitter emitter(std::string_view name);
  /// A new shader from a file, with uniforms of its own.
  Shader shader(std::string_view name);
  /// Returns the bytes of any of the game's files, such as a script or a table of its own.
  std::string read(std::string_view name);

 private:
  AssetCache& cache_;
};

}  // namespace tumble
