#include "cli/pack/selection.hpp"

#include <algorithm>
#include <deque>
#include <filesystem>

#include <tumble/core/error.hpp>

#include "cli/pack/file_kinds.hpp"
#include "cli/pack/file_references.hpp"
#include "cli/pack/git_ignore.hpp"
#include "cli/pack/pack.hpp"
#include "core/names.hpp"
#include "lua/project_scan.hpp"
#include "platform/files.hpp"
#include "platform/sdl/native_path.hpp"

namespace tumble::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view out_of_reach =
    "which a packed game could not reach; move that into the project, or link to it from there, "
    "and name it by a relative path";

std::string real_path(const std::string& path) {
  std::error_code broken;
  return utf8_path(fs::canonical(platform::native_path(path), broken));
}

/// A file or folder of the project.
struct Item {
  std::string name{};
  bool is_folder = false;
  /// A doubt is a reason, such as "hidden", to ship the item only if the game or "include" names
  /// it. This is empty if there is none.
  std::string_view doubt{};
  /// How many doubts apply to the item and the folders above it, and how many levels up the nearest
  /// one is.
  int doubts = 0;
  int depth_in_doubt = 0;
  bool is_ignored = false;
  bool is_hidden = false;
  /// Whether the file is shipped or, for a folder, whether its contents have been listed.
  bool is_taken = false;
  /// The real path of each folder on the way to the item, for detecting a loop of symbolic links.
  std::vector<std::string> way{};
};

class Selector {
 public:
  Selector(const Project& project, const std::string& root)
      : project_(project),
        real_project_(real_path(project.folder)),
        top_(project.is_cpp ? real_project_ + "/assets" : real_project_),
        git_(real_project_),
        mentions_(root) {
    selection_.root = root;
  }

  FileReferences& mentions() { return mentions_; }

  Selection select() {
    if (platform::exists(top_))
      list({.is_folder = true, .is_ignored = project_.is_cpp && git_.ignores(top_, true)});
    // Listing a folder adds items, so these loops go by index.
    for (std::size_t i = 0; i < items_.size(); ++i) {  // NOLINT(modernize-loop-convert)
      if (items_[i].is_folder && (items_[i].doubts == 0 || is_led_into(items_[i]))) take(items_[i]);
    }
    for (const PathPattern& pattern : project_.include) take_included(pattern);
    for (Item& item : items_) {
      if (!item.is_folder && item.doubts == 0 && is_for_playing(path_of(item))) take(item);
    }
    // Each file that is taken may name more.
    for (bool has_grown = true; std::exchange(has_grown, false);) {
      for (std::size_t i = 0; i < items_.size(); ++i) {  // NOLINT(modernize-loop-convert)
        if (items_[i].is_taken || !is_wanted(items_[i])) continue;
        take(items_[i]);
        has_grown = true;
      }
    }
    for (const Item& item : items_) {
      if (!item.is_taken) leave_out(item, item.doubts > 0 ? item.doubt : "not used by the game");
    }
    for (const PathPattern& pattern : project_.exclude) {
      // An "exclude" entry must match a file, unless it is for `dist` or the game names it. A
      // secret that the game reads only if it is there may be absent from another checkout.
      if (mentions_.open_parts(pattern.text) != 0 && !pattern.covers("dist"))
        pattern.require_match(top_, {});
    }
    return std::move(selection_);
  }

 private:
  std::string path_of(const Item& item) const {
    return item.name.empty() ? top_ : formatted("{}/{}", top_, item.name);
  }

  void leave_out(const Item& item, std::string_view reason) {
    selection_.left_out[item.name + (item.is_folder ? "/" : "")] = reason;
  }

  void list(Item folder) {
    const std::string path = path_of(folder);
    if (std::count(folder.way.begin(), folder.way.end(), real_path(path)) > 0) return;
    folder.way.push_back(real_path(path));
    git_.enter(path);
    std::error_code error;
    std::vector<std::string> names;
    for (fs::directory_iterator each{platform::native_path(path), error}, end;
         !error && each != end; each.increment(error))
      names.push_back(utf8_path(each->path().filename()));
    if (error) throw InputError("{}: cannot be listed: {}", path, error.message());
    std::sort(names.begin(), names.end());
    const bool has_tests = std::any_of(names.begin(), names.end(), [&](const std::string& name) {
      return is_test_script(formatted("{}/{}", path, name));
    });
    for (const std::string& name : names) add(folder, name, has_tests);
  }

  void add(const Item& folder, const std::string& name, bool is_beside_tests) {
    Item item = folder;
    item.name = folder.name.empty() ? name : formatted("{}/{}", folder.name, name);
    item.is_taken = false;
    ++item.depth_in_doubt;
    const std::string path = path_of(item);
    std::error_code broken;
    const fs::file_status status = fs::status(platform::native_path(path), broken);
    item.is_folder = fs::is_directory(status);
    if (item.name == project_file) return;
    if (is_among(item.name, project_.exclude)) return leave_out(item, "excluded");
    if (!item.is_folder && !fs::is_regular_file(status)) return leave_out(item, "not a file");
    if (platform::exists(formatted("{}/{}", path, pack_list))) return leave_out(item, "a pack");

    const auto doubt = [&item](std::string_view reason) {
      item.doubt = reason;
      ++item.doubts;
      item.depth_in_doubt = 0;
    };
    const bool is_of_tools =
        name == "node_modules" ||
        (!project_.is_cpp &&
         (item.name == "build" || item.name == "dist" || item.name == "test-results" ||
          (name == "screenshots" && (is_beside_tests || folder.name.empty()))));
    if (fs::is_symlink(platform::native_path(path), broken) &&
        !(real_path(path) + "/").starts_with(real_project_ + "/"))
      doubt("a link out of the project");
    if (item.is_folder ? is_of_tools : is_test_script(path)) doubt("for making or testing");
    if (!item.is_ignored && git_.ignores(path, item.is_folder)) {
      doubt("ignored by Git");
      item.is_ignored = true;
    }
    if (name.starts_with('.') && name != ".tiled-project") {
      doubt("hidden");
      item.is_hidden = true;
    }
    items_.push_back(std::move(item));
  }

  bool is_led_into(const Item& folder) const {
    return folder.depth_in_doubt > 0 ||
           std::any_of(project_.include.begin(), project_.include.end(),
                       [&](const PathPattern& each) { return each.leads_into(folder.name); });
  }

  /// Takes only the matching files with the fewest doubts, so that "data" does not take a
  /// `data/keys.json` that Git ignores.
  void take_included(const PathPattern& pattern) {
    std::map<int, std::vector<Item*>> by_doubts;
    for (Item& item : items_) {
      if (!item.is_folder && pattern.covers(item.name)) by_doubts[item.doubts].push_back(&item);
    }
    if (by_doubts.empty()) {
      pattern.require_match(top_, {});
      return warn(formatted("{} adds no file; name one that is neither excluded nor in a pack",
                            pattern.label()));
    }
    for (Item* item : by_doubts.begin()->second) take(*item);
  }

  bool is_wanted(const Item& item) const {
    if (item.is_folder) return is_led_into(item) || mentions_.leads_into(item.name);
    const std::optional<int> open_parts = mentions_.open_parts(item.name);
    if (!open_parts || (item.doubts > 0 && *open_parts > item.depth_in_doubt)) return false;
    if ((!item.is_ignored && !item.is_hidden) || is_media(item.name) ||
        describes_images(read_whole(path_of(item)), item.name))
      return true;
    throw InputError(
        "{0}: the game names this file, but it is {1}, and may be secret; in {2}, add \"{0}\" to "
        "\"include\" to publish it, or to \"exclude\"",
        item.name, item.is_ignored ? "ignored by Git" : "hidden", project_file);
  }

  void take(Item& item) {
    if (std::exchange(item.is_taken, true)) return;
    if (item.is_folder) return list(item);
    const std::string& bytes = selection_.files[item.name] = read_whole(path_of(item));
    if (is_media(item.name)) return;
    for (const std::string& text : mentions_.read(bytes, item.name)) check_reach(item, text);
  }

  /// Refuses a file that `tumble run` would load from outside what is packed.
  void check_reach(const Item& owner, const std::string& reference) const {
    if (reference.find("..") == std::string::npos && !is_absolute(reference)) return;
    const bool is_script = ends_in(owner.name, {".lua"});
    const std::string name = path_from(is_script ? selection_.root : owner.name, reference);
    const std::string path = is_absolute(name) ? name : formatted("{}/{}", top_, name);
    if ((!name.starts_with("../") && !is_absolute(name)) || platform::stamp_of(path) == 0 ||
        !is_for_playing(path))
      return;
    // A map or the like falls back on a file of the same name beside it.
    if (!is_script && platform::exists(formatted("{}/{}{}{}", top_, folder_of(owner.name),
                                                 stem_of(name), extension_of(name))))
      return;
    throw InputError(R"({}: it names "{}", {})", owner.name, reference, out_of_reach);
  }

  const Project& project_;
  std::string real_project_;
  /// The folder whose files are packed.
  std::string top_;
  GitIgnore git_;
  FileReferences mentions_;
  /// This is a deque so that references to items stay valid as it grows.
  std::deque<Item> items_;
  Selection selection_;
};

/// Makes a path relative to the project, or returns nothing if it is outside the project. A
/// relative `path` starts from the working directory.
std::optional<std::string> within(const Project& project, const std::string& path) {
  const std::string top = tidy_path(platform::absolute_path(project.folder)) + "/";
  const std::string whole = tidy_path(platform::absolute_path(path));
  if (!(whole + "/").starts_with(top)) return std::nullopt;
  return whole.substr(std::min(top.size(), whole.size()));
}

Selection select_for_cpp(const Project& project) {
  Selector selector{project, {}};
  for (const auto& [name, bytes] : cpp_sources(project)) selector.mentions().read(bytes, name);
  return selector.select();
}

}  // namespace

Selection select_files(const Project& project) {
  if (project.is_cpp) return select_for_cpp(project);
  lua::ProjectScan survey{{.assets = project.folder}, {}};
  try {
    survey = lua::survey_project(project.folder);
  } catch (const Error& error) {
    warn(formatted("the game does not start: {}", error.what()));
  }
  const auto inside = [&project](const std::string& path) {
    if (auto name = within(project, path)) return std::move(*name);
    throw InputError(R"(main.lua: it loads from "{}", {})", path, out_of_reach);
  };
  const std::string root = inside(survey.def.assets);
  Selector selector{project, root.empty() ? "" : root + "/"};
  selector.mentions().add("main.lua");
  for (const std::string& path : survey.paths_read) {
    if (platform::exists(path)) selector.mentions().add(inside(path));
  }
  Selection selection = selector.select();
  if (!selection.files.contains("main.lua"))
    throw InputError(R"({}/{}: "exclude" leaves out main.lua)", project.folder, project_file);
  return selection;
}

}  // namespace tumble::cli
