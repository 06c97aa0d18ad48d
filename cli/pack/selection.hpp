#pragma once

#include <map>
#include <string>

#include "cli/files.hpp"
#include "cli/pack/project.hpp"

namespace tumble::cli {

/// Which of a project's files ship. docs/shipping.md gives the rules.
struct Selection {
  Files files;
  /// The reason for each path. A folder's ends in a slash, and stands for all that is in it.
  std::map<std::string, std::string> left_out;
  /// The start of a path that the game's `assets` setting puts before each name. It may be empty.
  std::string root;
};

Selection select_files(const Project& project);

}  // namespace tumble::cli
