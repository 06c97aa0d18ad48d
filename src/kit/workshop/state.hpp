#pragma once

#include "kit/themed_ui.hpp"
#include "kit/workshop/level_store.hpp"

namespace tumble::kit {

struct EditorState;

inline constexpr const char* levels_scene = "workshop/levels";
inline constexpr const char* starts_scene = "workshop/new";
inline constexpr const char* editor_scene = "workshop/editor";
inline constexpr const char* received_scene = "workshop/received";
inline constexpr const char* share_scene = "workshop/share";
inline constexpr const char* problem_scene = "workshop/problem";

/// The arguments of the scene that shows a received level. The editor's are a shared `EditorState`,
/// the share scene's a `SavedLevel`, and the problem scene's its message.
struct ReceivedArguments {
  SavedLevel level;
  /// Whether the proof is to play as soon as it has been verified.
  bool autoplay = false;
};

/// What lasts from one of the workshop's screens to the next.
struct Workshop::State {
  State(Game& owner, WorkshopDef given, Theme looks)
      : game(owner), def(std::move(given)), theme(std::move(looks)) {}

  ThemedUi ui(Scene& scene) const { return {game, theme, scene}; }

  void show_levels() const { game.go(levels_scene, onward_fade); }
  void edit(const SavedLevel& kept);
  /// Edits a copy as the player's own, which is saved from its first change on.
  void remix(const WorkshopGame& workshop_game, Level level);
  Level blank_of(const WorkshopGame& workshop_game) const;
  void show_received(const SavedLevel& kept, bool autoplay = false) const;
  void share(const WorkshopGame& workshop_game, const Level& level);
  /// These two throw an `InputError` for what they cannot open.
  void open_link(std::string_view text, bool autoplay = false);
  void import_file(const std::string& text, const std::string& name);
  /// Opens a link or a level file, or says why it cannot. Anything else is ignored, unless one of
  /// those is `expected`.
  void take(const std::string& text, bool expected);

  /// What the player has last asked the system to do.
  enum class Request { send, download, fetch_level };
  /// Notes a request that is being made, with what the player is told if it fails.
  void await(Request request, std::string failure);
  /// Tells the player how each request went, while the scene is on top.
  void report_requests(Scene& scene, float toast_height);

  Game& game;
  WorkshopDef def;
  Theme theme;
  std::deque<WorkshopGame> games;
  LevelStore store{game, games};
  /// Of links, once the game has started.
  std::string address;

  /// The game that new levels were last chosen from.
  std::size_t tab = 0;

  Request last_request = Request::send;
  std::string request_failure;
  /// Whether the player has asked to paste or import.
  bool expects_level = false;
};

void show_levels(Workshop::State& workshop, Scene& scene);
void show_starts(Workshop::State& workshop, Scene& scene);
void show_editor(Workshop::State& workshop, Scene& scene);
void show_received(Workshop::State& workshop, Scene& scene);
void show_share(Workshop::State& workshop, Scene& scene);

std::string title_of(const Game& game, const Level& level);
/// Cut short if need be, so that it is no longer than a title may be.
std::string with_ending(std::string_view title, std::string_view ending);
/// On one line, with an ellipsis past this many characters.
std::string shortened(std::string_view text, int most);
/// One that any system takes, from a level's title.
std::string file_name_of(std::string_view title, std::string_view ending);

}  // namespace tumble::kit
