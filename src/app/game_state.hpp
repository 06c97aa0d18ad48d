#pragma once

#include "app/director.hpp"
#include "app/project_info.hpp"
#include "app/replay.hpp"
#include "app/saves.hpp"
#include "audio/audio_state.hpp"
#include "core/signal.hpp"
#include "platform/system_request.hpp"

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
  GameState(GameDef given, std::optional<ProjectInfo> info,
            std::unique_ptr<Audio::State> audio_state);

  static GameState& of(Game& game) { return *game.state_; }

  /// Builds the first scene. A game starts once.
  void start(const StartConditions& start, Saves opened);
  /// As `Game::summary`.
  Value summary() const;
  /// Returns the state hash, which covers play alone, as sixteen hex digits.
  std::string hash() const;
  /// The same for the nodes, which two runs of one build of a game must agree on too.
  std::string node_hash() const;

  std::optional<ProjectInfo> project;
  GameDef def;
  Finder finder;
  Phrases phrases;
  /// `audio` owns this.
  Audio::State& sound;
  Audio audio;
  AssetCache cache{finder, sound, def.textures};
  Assets assets{cache};
  Random random;
  Value state = Value::Object{};
  Value probes = Value::Object{};
  std::function<Value()> state_source;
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
  std::vector<platform::SystemRequest> requests;
  std::vector<Capture> to_capture;
  bool replaying = false;
  bool started = false;
  Signal<> starting;

  Director director{def, cache, phrases};
};

}  // namespace tumble
