#pragma once

#include <string>
#include <vector>

#include <tumble/app/game.hpp>

namespace tumble::lua {

/// What is learnt by running a project's `main.lua` without starting its game.
struct ProjectScan {
  /// The game's definition. Its `assets` is a path from the working directory.
  GameDef def;
  /// The paths of the modules and levels that the script has read or looked for.
  std::vector<std::string> paths_read;
};

/// Runs a project's `main.lua` with `print` silenced, and starts no game. A mistake in the script
/// throws an `Error`.
ProjectScan survey_project(const std::string& folder);

}  // namespace tumble::lua
