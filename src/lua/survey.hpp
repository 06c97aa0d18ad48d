#pragma once

#include <string>
#include <vector>

#include <tumble/app/game.hpp>

namespace tumble::lua {

/// What a project's `main.lua` does before its game starts.
struct Survey {
  /// Its `assets` is a path from the working directory.
  GameDef def;
  /// The paths of the modules and levels that it has read or looked for.
  std::vector<std::string> paths_read;
};

/// Runs the script with `print` silenced, and starts no game. A mistake in it is an `Error`.
Survey survey_project(const std::string& folder);

}  // namespace tumble::lua
