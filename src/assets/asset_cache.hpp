#pragma once

#include <functional>
#include <map>
#include <memory>

#include <tumble/audio/audio.hpp>
#include <tumble/data/value.hpp>

#include "assets/finder.hpp"
#include "assets/picture.hpp"
#include "core/signal.hpp"
#include "gfx/font.hpp"

namespace tumble {

/// What `tumble_glyphs` in CMake and `tumble pack` make.
inline constexpr const char* game_glyphs = "tumble/glyphs.otf";
/// The atlas that `tumble pack` puts in place of a folder's images. Its frames are in lower case.
inline constexpr const char* packed_atlas = "tumble-atlas";

struct Atlas;
struct BitmapFontFile;
struct ParticleFile;
namespace gfx {
class Fallback;
}
namespace tiled {
struct Map;
}

/// What stands behind `Assets`: loads each file once, for as long as it is kept here or in use.
class AssetCache {
 public:
  struct AnimationFrame {
    std::string image;
    /// 0 if the file gives none.
    float seconds;
  };

  AssetCache(const Finder& finder, Audio::State& sound, const TextureDef& usual);
  ~AssetCache();

  /// `owner` is the file that refers to it, for messages.
  std::shared_ptr<const gfx::Texture> texture(const ImageSource& source,
                                              std::string_view owner = {},
                                              std::optional<TextureDef> def = {});
  /// An image, a frame as `atlas.json#name`, or the image of a particle file.
  Picture picture(std::string_view name);
  Picture frame(const AssetFile& file, const Atlas& sheet, std::size_t index);
  Picture particle_picture(const ParticleFile& file);
  /// What particles show if they have no image.
  Picture dot();
  /// Named as for `act::animate`. Never empty.
  std::vector<AnimationFrame> animation(std::string_view name);
  /// An empty name means the bundled font.
  std::shared_ptr<const gfx::Font> font(std::string_view name);
  gfx::Fallback& fallback();

  // The names of these files' images are resolved, but the images are not loaded. `tree` saves
  // parsing a file again.
  std::shared_ptr<const Atlas> atlas(const AssetFile& file, const Value* tree = nullptr);
  std::shared_ptr<const BitmapFontFile> bitmap_font(const AssetFile& file,
                                                    const Value* tree = nullptr);
  std::shared_ptr<const ParticleFile> particles(const AssetFile& file, const Value* tree = nullptr);
  std::shared_ptr<const tiled::Map> map(const AssetFile& file, const Value* tree = nullptr);

  /// The file that a name of any kind stands for.
  AssetFile file_of(std::string_view name);
  /// Loads a file of any kind, all but its images, and returns those.
  std::vector<ImageSource> open(const AssetFile& file);
  /// Every asset, if there is no name.
  void unload(std::optional<std::string_view> name);
  std::size_t texture_memory() const;
  const TextureDef& usual_textures() const { return usual_; }

  /// These two are `Finder::exact` and `Finder::read`.
  AssetFile file_named(std::string_view name) const { return finder_.exact(name); }
  Bytes read(const AssetFile& file) const { return finder_.read(file); }

  /// Fires for each texture that a game loads ahead of its use, so that a screen can upload it.
  Signal<const gfx::Texture&> preloaded;
  /// Fires before assets are unloaded, so that scenes let go of what they no longer show.
  Signal<> unloading;

 private:
  struct Entry {
    /// Null once it is unloaded.
    std::shared_ptr<void> kept{};
    std::weak_ptr<void> in_use{};
    std::vector<ImageSource> images{};
  };
  /// A path, and how it was read.
  using Key = std::pair<std::string, std::string>;

  /// `make` is given the list for the images that it refers to.
  template <class T, class Make>
  std::shared_ptr<T> cached(const Key& key, Make make) {
    std::shared_ptr<void> found = entries_[key].in_use.lock();
    if (!found) {
      std::vector<ImageSource> images;
      found = make(images);
      entries_[key] = {nullptr, found, std::move(images)};
    }
    return std::static_pointer_cast<T>(entries_[key].kept = found);
  }
  /// The same, for a file that is a tree.
  template <class T, class Read>
  std::shared_ptr<const T> parsed(const AssetFile& file, const char* kind, const Value* tree,
                                  Read read);
  /// The frame that `tumble pack` made of an image, in the packed atlas `file`. Unset if it has
  /// none.
  std::optional<std::size_t> packed_frame(const AssetFile& file, const std::string& image);
  std::string path_of(const ImageSource& source) const;
  void release(const std::string& path);

  const Finder& finder_;
  Audio::State& sound_;
  TextureDef usual_;
  std::map<Key, Entry> entries_;
  std::vector<std::weak_ptr<const gfx::Texture>> textures_;
  /// By path, where a game has chosen.
  std::map<std::string, TextureDef> texture_defs_;
  std::unique_ptr<gfx::Fallback> fallback_;
};

/// Splits `atlas.json#name`. The first is empty if it names no atlas.
std::pair<std::string_view, std::string_view> split_frame(std::string_view name);

}  // namespace tumble
