#include "cli/pack/path_pattern.hpp"

#include <algorithm>
#include <filesystem>

#include <tumble/core/error.hpp>

#include "cli/pack/glob.hpp"
#include "core/spelling.hpp"
#include "platform/sdl/native_path.hpp"

namespace tumble::cli {
namespace {

std::string from_top(const std::string& pattern) {
  return path_key(pattern.substr(pattern.starts_with('/') ? 1 : 0));
}

bool fits_whole(const std::string& pattern, std::string_view key) {
  const std::string own = from_top(pattern);
  // Try an exact match first, as a file may have brackets in its name.
  if (own == key) return true;
  if (own.find_first_of("*?[") == std::string::npos) return false;
  return matches_glob(pattern.find('/') == std::string::npos ? "**/" + own : own, key);
}

}  // namespace

bool PathPattern::covers(std::string_view path) const {
  const std::string key = path_key(path) + "/";
  for (std::size_t end = key.find('/'); end != std::string::npos; end = key.find('/', end + 1)) {
    if (fits_whole(text, std::string_view{key}.substr(0, end))) return true;
  }
  return false;
}

bool PathPattern::leads_into(std::string_view folder) const {
  const std::string key = path_key(folder);
  return fits_whole(text, key) || from_top(text).starts_with(key + "/");
}

void PathPattern::require_match(const std::string& folder, const Files& files) const {
  namespace fs = std::filesystem;
  if (std::any_of(files.begin(), files.end(), [this](auto& file) { return covers(file.first); }))
    return;
  const fs::path top = platform::native_path(folder);
  std::vector<std::string> names;
  std::error_code error;
  for (fs::recursive_directory_iterator
           each{top, fs::directory_options::skip_permission_denied, error},
       end;
       !error && each != end; each.increment(error)) {
    const std::string name = utf8_path(each->path().lexically_relative(top));
    std::error_code broken;
    // Symbolic links are not followed here, so a path through one is assumed to exist.
    if (covers(name) || (each->is_symlink(broken) && leads_into(name))) return;
    if (!name.starts_with('.')) names.push_back(name);
  }
  std::sort(names.begin(), names.end());
  const std::string hint = suggestion(text, names);
  throw InputError("{} matches no file{}", label(),
                   hint.starts_with("; did you mean") ? hint : "; correct it, or delete it");
}

std::string PathPattern::label() const { return formatted("{} has \"{}\", which", place, text); }

bool is_among(std::string_view path, const std::vector<PathPattern>& patterns) {
  return std::any_of(patterns.begin(), patterns.end(),
                     [path](const PathPattern& pattern) { return pattern.covers(path); });
}

}  // namespace tumble::cli
