#pragma once

#include <string>
#include <vector>

namespace tumble {

/// What a running game takes from its project's `tumble.json`.
struct ProjectInfo {
  std::string name{};
  std::string id{};
  std::string version{};
  /// Where the game is on the web.
  std::string address{};
  /// The ids that the game has had, newest first, whose saves and replays are still its own.
  std::vector<std::string> former_ids{};
};

}  // namespace tumble
