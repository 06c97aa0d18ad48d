#include "cli/pack/git_ignore.hpp"

#include <algorithm>

#include "cli/files.hpp"
#include "cli/pack/glob.hpp"
#include "platform/files.hpp"
#include "platform/sdl/native_path.hpp"

namespace tumble::cli {
namespace {

std::string users_ignore_file() {
  const std::string settings = platform::path_variable("XDG_CONFIG_HOME").value_or("");
  const std::string home =
      platform::path_variable("HOME").value_or(platform::path_variable("USERPROFILE").value_or(""));
  return (settings.empty() ? home + "/.config" : settings) + "/git/ignore";
}

}  // namespace

GitIgnore::GitIgnore(const std::string& project) {
  std::size_t end = project.size();
  while (end != std::string::npos && !platform::exists(project.substr(0, end) + "/.git"))
    end = end == 0 ? std::string::npos : project.rfind('/', end - 1);
  end = std::min(end, project.size());
  const std::string top = project.substr(0, end);
  read(users_ignore_file(), top);
  read(top + "/.git/info/exclude", top);
  while (end < project.size()) {
    enter(project.substr(0, end));
    end = std::min(project.find('/', end + 1), project.size());
    if (!ignores(project.substr(0, end), true)) continue;
    rules_.clear();
    break;
  }
  enter(project);
}

void GitIgnore::enter(const std::string& folder) { read(folder + "/.gitignore", folder); }

void GitIgnore::read(const std::string& file, const std::string& folder) {
  if (platform::stamp_of(file) == 0) return;
  const std::string text = text_or_bytes(read_whole(file));
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    rest.remove_prefix(std::min(rest.size(), line.size() + 1));
    while (line.ends_with(' ') && !line.ends_with("\\ ")) line.remove_suffix(1);
    if (line.empty() || line.starts_with('#')) continue;
    const bool is_negated = line.starts_with('!');
    line.remove_prefix(is_negated ? 1 : 0);
    const bool is_for_folders = line.ends_with('/');
    line.remove_suffix(is_for_folders ? 1 : 0);
    const std::string start = line.find('/') == std::string_view::npos ? "**/" : "";
    line.remove_prefix(line.starts_with('/') ? 1 : 0);
    rules_.push_back({folder + "/", start + std::string{line}, is_negated, is_for_folders});
  }
}

bool GitIgnore::ignores(const std::string& path, bool is_folder) const {
  const auto found = std::find_if(rules_.rbegin(), rules_.rend(), [&](const Rule& rule) {
    return (is_folder || !rule.is_for_folders) && path.starts_with(rule.folder) &&
           matches_glob(rule.pattern, std::string_view{path}.substr(rule.folder.size()));
  });
  return found != rules_.rend() && !found->is_negated;
}

}  // namespace tumble::cli
