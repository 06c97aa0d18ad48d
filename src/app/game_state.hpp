#pragma once

#include "app/director.hpp"
#include "app/identity.hpp"
#include "app/replay.hpp"
#include "app/saves.hpp"
#include "audio/audio_state.hpp"
#include "core/signal.hpp"
#include "platform/errand.hpp"

namespace tumble {

struct Capture {
  std::string path;
  /// Empty for the screen.
  std::string camera_image;
  /// If so, `path` is only a name, and the picture goes among the player's downloads.
  bool is_download = false;
};

/// What stands behind a `Game`.
struct GameState {
  explicit GameState(GameDef given);

  static GameState& of(Game& game) { return *game.state_; }

  /// Builds the first scene. A game starts once.
  void start(const Setting& setting, Saves opened);
  /// `summary`, with the script's over it.
  Value whole_summary() const;
  /// Sixteen hex digits.
  std::string hash() const;

  std::optional<Identity> identity;
  GameDef def;
  AssetCache cache;
  Assets assets{cache};
  /// Its state is `cache.sound`.
  Audio audio;
  Random random;
  Value summary = Value::Object{};
  /// A script keeps its part in a table of its own.
  std::function<Value()> script_summary;
  Saves saves;
  std::vector<OptionDef> options;
  std::vector<CommandDef> commands;
  TextByName arguments;
  /// What the game has looked at, which is all that a replay of an error keeps.
  std::set<std::string, std::less<>> arguments_read;
  bool was_link_read = false;
  Preferences preferences;
  /// What `read_text` has given. In a replay, it is all there is.
  std::vector<FileRead> files;
  std::size_t files_read = 0;
  /// Taken by whatever is running the game.
  std::vector<platform::Errand> errands;
  std::vector<Capture> to_capture;
  bool replaying = false;
  bool started = false;
  Signal<> starting;

  Director director{def, cache};
};

}  // namespace tumble
