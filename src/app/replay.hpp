#pragma once

#include <map>
#include <string>
#include <vector>

#include <tumble/core/simulation.hpp>
#include <tumble/data/value.hpp>
#include <tumble/platform/preferences.hpp>

#include "app/input.hpp"

namespace tumble {

using TextByName = std::map<std::string, std::string, std::less<>>;

/// All that a game can know before its first tick.
struct StartConditions {
  std::uint32_t seed = 0;
  TextByName arguments{};
  Value saves{};
  Input view{};
  std::string link{};
  /// The screen's pixels per design pixel. It selects asset variants, whose sizes may differ a
  /// little.
  float density = 1;
  int today = 0;
  Preferences preferences{};
};

/// The result of one call of `Game::read_text`.
struct FileRead {
  std::string path;
  /// The file's contents, or the error message if the read failed.
  std::string text;
  bool failed = false;
};

/// Returns a path without its folders. A replay identifies files by this name alone, so that it
/// need not reveal a player's folders.
inline std::string_view file_name_in(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

/// A recording of a run: its start conditions, the files it read and all of its input.
struct Replay {
  struct Stamped {
    /// The tick that received the input, counting from 1.
    std::int64_t tick;
    Input input;
  };

  std::string game{};
  int version = 1;
  int simulation = simulation_version;
  StartConditions start{};
  std::vector<FileRead> files{};
  std::vector<Stamped> inputs{};
  std::int64_t ticks = 0;
  /// The state hash after the last tick. It is empty if the run ended in an error.
  std::string hash{};
  /// In an error replay, a description of the player's data that the file holds.
  std::string holds{};
};

/// Returns whether a replay holds any press of a pointer or key.
bool has_play(const Replay& replay);

/// Parses a replay. A mistake in it throws an `InputError` that begins `file:line:`.
Replay read_replay(std::string_view bytes, const std::string& path);
std::string write_replay(const Replay& replay);

}  // namespace tumble
