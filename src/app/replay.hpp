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
  /// The screen's pixels to a design pixel. It picks among assets, whose sizes may differ a little.
  float density = 1;
  int today = 0;
  Preferences preferences{};
};

/// What one call of `Game::read_text` gave.
struct FileRead {
  std::string path;
  /// If it failed, the error's message.
  std::string text;
  bool failed = false;
};

/// A replay tells files apart by this alone, so that it need not name a player's folders.
inline std::string_view file_name_in(std::string_view path) {
  return path.substr(path.find_last_of("/\\") + 1);
}

/// All that it takes to play a run again.
struct Replay {
  struct Stamped {
    /// The tick that it was given to, counting from 1.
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
  /// Of the state after the last tick. Empty if the run ended in an error.
  std::string hash{};
  /// In a replay that a player is to send, what it has of theirs, in words.
  std::string holds{};
};

/// Whether the player pressed anything in it.
bool has_play(const Replay& replay);

/// A mistake is an `InputError` that begins `file:line:`.
Replay read_replay(std::string_view bytes, const std::string& path);
std::string write_replay(const Replay& replay);

}  // namespace tumble
