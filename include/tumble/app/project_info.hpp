#pragma once

#include <string>
#include <vector>

namespace tumble {

/// The information that a running game takes from its project's `tumble.json`.
struct ProjectInfo {
  /// The game's name, which is the default for `GameDef::title`.
  std::string name{};
  /// The id under which saves and replays are kept, which is the default for `GameDef::id`.
  std::string id{};
  /// The version that `--version` prints, such as `1.0.0`.
  std::string version{};
  /// The URL of the game on the web, or empty if it has none.
  std::string address{};
  /// The ids that the game had before, newest first. It still accepts their saves and replays.
  std::vector<std::string> former_ids{};
};

}  // namespace tumble
