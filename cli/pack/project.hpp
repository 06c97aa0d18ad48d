#pragma once

#include <optional>
#include <vector>

#include "app/project_info.hpp"
#include "cli/pack/path_pattern.hpp"
#include "formats/image.hpp"

namespace tumble::cli {

/// A project's `tumble.json`. docs/shipping.md describes each field.
struct Project : ProjectInfo {
  static Project read(const std::string& folder);

  std::string folder;
  bool is_cpp = false;
  /// The name of the packed program's file, with no ending.
  std::string program;
  std::string app_id;
  std::string wechat_id;
  /// Its version as one rising number.
  int build = 0;
  Image icon;
  std::string orientation;
  std::string target;
  std::vector<PathPattern> atlases;
  std::vector<PathPattern> include;
  std::vector<PathPattern> exclude;
  std::vector<PathPattern> subset_fonts;
  std::vector<PathPattern> whole_fonts;
  std::optional<std::vector<PathPattern>> later;
};

/// What `tumble.json` holds. For a Lua project with no such file, that is its folder's name.
std::string project_text(const std::string& folder);
/// A C++ project's sources and headers, without its tests.
Files cpp_sources(const Project& project);

}  // namespace tumble::cli
