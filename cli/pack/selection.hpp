#pragma once

#include <map>
#include <string>

#include "cli/files.hpp"
#include "cli/pack/project.hpp"

namespace tumble::cli {

/// Which of a project's files ship. docs/shipping.md gives the rules.
struct Selection {
  Files files;
  /// The paths that do not ship, each with the reason why. A folder's path ends in a slash, and
  /// stands for everything in it.
  std::map<std::string, std::string> left_out;
  /// The prefix that the game's `assets` setting puts before each file name. It may be empty.
  std::string root;
};

Selection select_files(const Project& project);

}  // namespace tumble::cli
