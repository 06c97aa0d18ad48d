#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <tumble/assets/assets.hpp>
#include <tumble/core/embedded_file.hpp>

#include "core/bytes.hpp"
#include "core/folding.hpp"

namespace tumble {

/// One of a game's files.
struct AssetFile {
  std::string name;
  /// The same for every spelling of its name.
  std::string path;
  bool embedded = false;
  /// Its pixels to a design pixel.
  float density = 1;
};

/// Where a name is looked for next, if it is not in the game's own folder.
inline constexpr std::string_view assets_folder = "assets/";

/// Whether a tidy name is inside the game's folder, and so could be inside `assets_folder`.
bool may_be_in_assets(std::string_view name);

/// Turns names into files, whatever their slashes, letter case and accents' form. A name is looked
/// for among the embedded files, then in the folder: first from the working directory, then from
/// the program.
class Finder {
 public:
  Finder(std::string folder, const Densities& densities);

  void embed(std::span<const EmbeddedFile> files);
  /// Only the file of this very name.
  std::optional<AssetFile> find(std::string_view name) const;
  /// That, or else the one in `assets_folder`, whose name then begins so. For a name that is not
  /// found, it is a file whose reading will say so.
  AssetFile exact(std::string_view given) const;
  /// The same, but the variant that suits the screen.
  AssetFile variant(std::string_view given) const;
  /// The name of what the file `owner` means by `reference`, which may be stale or empty: where it
  /// says, or else beside the owner, or for an image, beside it under the owner's stem and
  /// `ending`.
  std::string referred(const std::string& owner, const std::string& reference,
                       std::optional<std::string_view> ending = "") const;

  /// The names of what is in a folder, as `PathSet::list` gives them, but once each and in order.
  std::vector<std::string> list(const std::string& folder) const;

  Bytes read(const AssetFile& file) const;
  /// Nothing while the file is still being downloaded.
  std::optional<Bytes> try_read(const AssetFile& file) const;
  /// Starts any download, and says whether `read` would now be quick.
  static bool is_near(const AssetFile& file);

  /// Each file that it has read or missed, and its `stamp_of` at the first try.
  const std::map<std::string, std::int64_t>& paths_read() const { return paths_read_; }

  /// The screen's pixels to a design pixel.
  float screen_density = 1;

 private:
  std::optional<AssetFile> find(const std::string& name, bool any_case) const;
  /// `root` is empty or `assets_folder`, and the folders of densities are in it.
  std::optional<AssetFile> variant_in(std::string_view root, const std::string& name) const;
  /// The end of the error about a missing file.
  std::string hint_for(const std::string& name) const;
  std::string path_of(const std::string& name) const;

  std::string folder_;
  Densities densities_;
  std::map<std::string, Bytes> embedded_;
  PathSet embedded_names_;
  mutable std::map<std::string, std::int64_t> paths_read_;
};

}  // namespace tumble
