#include <algorithm>
#include <filesystem>
#include <map>
#include <span>

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>

#include "app/outputs.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "core/names.hpp"
#include "platform/files.hpp"
#include "platform/sdl/native_path.hpp"

namespace tumble::cli {
namespace {

namespace fs = std::filesystem;

/// The limit on the pixels of all the input images together, which then take 2 GiB.
constexpr std::size_t most_pixels = std::size_t{1} << 29U;

/// The size of each page, by its file's name.
using Pages = std::map<std::string, std::pair<int, int>>;

/// Returns the pages of the atlas that is already at `path`. Throws an `InputError` if some other
/// kind of file is there.
Pages earlier_pages(const std::string& path) {
  Pages pages;
  check_output(path, "atlas", "an atlas", [&](const std::string& contents) {
    const Value root = parse_json(contents, path);
    for (const Value& page :
         root["textures"].is_list() ? root["textures"].list() : Value::List{root["meta"]})
      pages[page["image"].text()] = {page["size"]["w"].integer(), page["size"]["h"].integer()};
    return root["meta"]["app"].text() == "tumble";
  });
  // An atlas that was copied or renamed still lists the original's pages, which must be left alone.
  const std::string stem{stem_of(path)};
  std::erase_if(pages, [&stem](const auto& page) {
    const std::string& name = page.first;
    return name != stem + ".png" &&
           !(name.starts_with(stem + "-") && name.ends_with(".png") &&
             name.find_first_not_of("0123456789", stem.size() + 1) == name.size() - 4);
  });
  return pages;
}

/// Whether a file is a page of the earlier atlas. It is judged by its width and height, as an image
/// optimiser may have changed its bytes.
bool is_earlier_page(const Pages& pages, const std::string& name, const std::string& contents) {
  const auto found = pages.find(name);
  if (found == pages.end()) return false;
  try {
    const Image image = decode_image(contents, name);
    return found->second == std::pair{image.width, image.height};
  } catch (const InputError&) {
    return false;
  }
}

bool holds(const std::string& path, const std::string& contents) {
  try {
    return platform::read_file(path, contents.size()) == contents;
  } catch (const InputError&) {
    return false;
  }
}

/// Lists a folder's images, apart from hidden files and the pages that the last run put there.
std::vector<fs::path> images_in(const fs::path& folder, const fs::path& stem, const Pages& pages) {
  std::vector<fs::path> found;
  for (fs::recursive_directory_iterator each{folder}, end; each != end; ++each) {
    const fs::path& path = each->path();
    const std::string name = utf8_path(path.filename());
    std::error_code absent;
    if (name.starts_with('.')) {
      each.disable_recursion_pending();
    } else if (!each->is_directory() && has_image_ending(name) &&
               !(pages.contains(name) &&
                 fs::equivalent(path.parent_path(), stem.parent_path(), absent) &&
                 is_earlier_page(pages, name, read_whole(utf8_path(path))))) {
      found.push_back(path);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

std::vector<NamedImage> read_pictures(const fs::path& folder, const fs::path& stem,
                                      const Pages& pages) {
  if (!fs::is_directory(folder)) throw InputError("{}: there is no such folder", utf8_path(folder));
  std::vector<NamedImage> pictures;
  std::size_t pixels = 0;
  for (const fs::path& file : images_in(folder, stem, pages)) {
    pictures.push_back({utf8_path(file.lexically_relative(folder)),
                        decode_image(read_whole(utf8_path(file)), utf8_path(file))});
    pixels += pictures.back().image.pixels.size();
    if (pixels > most_pixels)
      throw InputError("{}: its images have more than {} pixels in all", utf8_path(folder),
                       most_pixels);
  }
  if (pictures.empty())
    throw InputError("{}: there are no images in this folder", utf8_path(folder));
  return pictures;
}

}  // namespace

Value pack_folder(const std::string& folder, const std::string& out, const PackingDef& def) {
  try {
    fs::path stem = platform::native_path(out);
    if (stem.extension() == ".json" || stem.extension() == ".png") stem.replace_extension();
    if (!stem.has_filename())
      throw InputError("--out takes a name for the atlas, such as \"{}sheet\"", out);
    Pages earlier = earlier_pages(utf8_path(stem) + ".json");
    std::vector<NamedImage> pictures =
        read_pictures(platform::native_path(folder), fs::absolute(stem), earlier);
    Value report{{"frames", pictures.size()}, {"files", Value::List{}}};
    const auto files = pack_atlas(std::move(pictures), utf8_path(stem.filename()), def);
    const auto path_of = [&stem](const std::string& name) {
      return utf8_path(stem.parent_path() / platform::native_path(name));
    };
    for (const auto& file : std::span{files}.first(files.size() - 1)) {
      check_output(path_of(file.first), "atlas", "a page", [&](const std::string& contents) {
        return contents == file.second || is_earlier_page(earlier, file.first, contents);
      });
    }
    if (stem.has_parent_path()) fs::create_directories(stem.parent_path());
    for (const auto& [name, contents] : files) {
      const std::string path = path_of(name);
      earlier.erase(name);
      // Do not rewrite an unchanged file, so that a build system has nothing to redo.
      if (!holds(path, contents)) platform::write_file(path, contents);
      report["files"].push(path);
    }
    for (const auto& page : earlier) {
      const std::string path = path_of(page.first);
      if (platform::exists(path) && is_earlier_page(earlier, page.first, read_whole(path)))
        platform::remove_file(path);
    }
    return report;
  } catch (const fs::filesystem_error& error) {
    throw InputError("{}: {}", utf8_path(error.path1()), error.code().message());
  }
}

}  // namespace tumble::cli
