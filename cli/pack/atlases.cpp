#include <algorithm>
#include <array>
#include <set>

#include <tumble/core/error.hpp>

#include "assets/asset_cache.hpp"
#include "cli/pack/file_kinds.hpp"
#include "cli/pack/pack.hpp"
#include "cli/pack/strings.hpp"
#include "core/names.hpp"
#include "formats/atlas_packer.hpp"

namespace tumble::cli {
namespace {

/// Whether an image has variants for different screen densities, which are picked by file name.
bool has_variants(const Files& data, const std::string& root, const std::string& name) {
  const std::string stem = formatted("{}{}{}", root, folder_of(name), stem_of(name));
  const std::array words{"sd", "hd", "xhd"};
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
    return stem.ends_with("-" + word) || name.starts_with(word + "/") ||
           data.contains(formatted("{}{}/{}", root, word, name)) ||
           data.contains(formatted("{}-{}{}", stem, word, extension_of(name)));
  });
}

/// Returns the paths, without extensions, at which maps, fonts and the like may look for images.
std::set<std::string> described_images(const Files& data) {
  std::set<std::string> stems;
  for (const auto& [owner, bytes] : data) {
    if (!describes_images(bytes, owner)) continue;
    stems.insert(path_key(formatted("{}{}", folder_of(owner), stem_of(owner))));
    for (const std::string& text : strings_in(bytes, owner)) {
      if (!has_image_ending(text)) continue;
      const std::string named = path_from(owner, text);
      for (const std::string_view folder : {folder_of(named), folder_of(owner)})
        stems.insert(path_key(formatted("{}{}", folder, stem_of(named))));
    }
  }
  return stems;
}

}  // namespace

void pack_atlases(const Project& project, const std::string& root, Files& data) {
  if (project.atlases.empty()) return;
  const std::set<std::string> described = described_images(data);
  std::map<std::string, std::vector<NamedImage>> atlases;
  for (const PathPattern& pattern : project.atlases) {
    const auto is_its_image = [&pattern](const auto& file) {
      return has_image_ending(file.first) && pattern.covers(file.first);
    };
    if (std::none_of(data.begin(), data.end(), is_its_image))
      throw InputError("{} has no images to pack", pattern.label());
  }
  std::vector<std::string> packed;
  for (const auto& [name, contents] : data) {
    if (!has_image_ending(name) || stem_of(name).starts_with(packed_atlas) ||
        described.contains(path_key(formatted("{}{}", folder_of(name), stem_of(name)))))
      continue;
    const std::size_t start = name.starts_with(root) ? root.size() : 0;
    const std::size_t densities = start + (name.substr(start).starts_with("assets/") ? 7 : 0);
    const auto pattern = std::find_if(project.atlases.begin(), project.atlases.end(),
                                      [&path = name](auto& each) { return each.covers(path); });
    if (pattern == project.atlases.end() ||
        has_variants(data, name.substr(0, densities), name.substr(densities)))
      continue;
    // A game looks for an atlas in each folder that is part of the image's name. `root` is not part
    // of the name, so the atlas must go in a folder below it.
    std::size_t end = name.find('/', start);
    while (end != std::string::npos && end != name.rfind('/') &&
           !pattern->covers(name.substr(0, end)))
      end = name.find('/', end + 1);
    if (end == std::string::npos) continue;
    atlases[name.substr(0, end + 1)].push_back(
        {lowercase(name.substr(end + 1)), decode_image(contents, name)});
    packed.push_back(name);
  }
  for (const std::string& name : packed) data.erase(name);
  for (auto& [folder, images] : atlases) {
    for (auto& [name, bytes] : pack_atlas(std::move(images), packed_atlas, {.trim = false}))
      data[folder + name] = std::move(bytes);
  }
}

}  // namespace tumble::cli
