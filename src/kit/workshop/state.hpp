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

/// The save key under which the key of the level in the editor is kept.
inline constexpr const char* editing_key = "workshop/editing";

/// The arguments of the scene that shows a received level. The editor scene takes a shared
/// `EditorState`, the share scene a `SavedLevel`, and the problem scene its message.
struct ReceivedArguments {
  SavedLevel level;
  /// Whether the proof is to play as soon as it has been verified.
  bool autoplay = false;
};

/// The state that the workshop's screens share, and the functions that move between them.
struct Workshop::State {
  State(Game& owner, WorkshopDef given, Theme looks)
      : game(owner), def(std::move(given)), theme(std::move(looks)) {}

  ThemedUi ui(Scene& scene) const { return {game, theme, scene}; }

  void show_levels() const { game.go(levels_scene, onward_fade); }
  void edit(const SavedLevel& kept);
  /// Opens the editor on a copy of a level, as the player's own. It is first saved when it changes.
  void remix(const WorkshopGame& workshop_game, Level level);
  Level blank_of(const WorkshopGame& workshop_game) const;
  void show_received(const SavedLevel& kept, bool autoplay = false) const;
  void share(const WorkshopGame& workshop_game, const Level& level);
  /// `open_link` and `import_file` throw an `InputError` for what they cannot open.
  void open_link(std::string_view text, bool autoplay = false);
  void import_file(const std::string& text, const std::string& name);
  /// Opens text that is a link or a level file, or tells the player why it cannot. Other text is
  /// ignored, unless a level is `expected`.
  void take(const std::string& text, bool expected);

  /// The kinds of request that the player can make of the system.
  enum class Request { send, download, fetch_level };
  /// Notes a request that is being made, and the message to show if it fails.
  void await(Request request, std::string failure);
  /// Shows a toast with the result of each request, while the scene is on top.
  void report_requests(Scene& scene, float toast_height);

  Game& game;
  WorkshopDef def;
  Theme theme;
  std::deque<WorkshopGame> games;
  LevelStore store{game, games};
  /// The web address at which links begin. It is set when the game starts.
  std::string address;

  /// The selected tab of the "New level" screen, which has one for each game with pieces.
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
/// Appends `ending` to a title, cutting the title short if the result would be too long.
std::string with_ending(std::string_view title, std::string_view ending);
/// Returns text on one line, cut to `most` characters with an ellipsis if it is longer.
std::string shortened(std::string_view text, int most);
/// Makes a file name that is valid on any system from a level's title.
std::string file_name_of(std::string_view title, std::string_view ending);

}  // namespace tumble::kit
