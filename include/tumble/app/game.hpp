#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include <tumble/app/project_info.hpp>
#include <tumble/app/scene.hpp>
#include <tumble/assets/assets.hpp>
#include <tumble/audio/audio.hpp>
#include <tumble/core/embedded_file.hpp>
#include <tumble/core/random.hpp>
#include <tumble/data/value.hpp>
#include <tumble/platform/preferences.hpp>
#include <tumble/platform/shared.hpp>

namespace tumble {

/// How the design size meets a screen of another shape. The first two keep it clear of notches.
enum class Fit {
  /// All of the design, with bars beside it.
  show_all,
  /// All of the design, centred, with more of the world in place of the bars.
  expand,
  /// Fills the screen, and crops the design equally on two sides.
  no_border,
  /// Stretches.
  exact_fit,
  /// Keeps the design's width and its lower left corner; the height follows the screen.
  fixed_width,
  fixed_height,
  /// One design pixel to one of the screen's, from the lower left corner.
  fill_all,
};

struct GameDef {
  /// A project's `tumble.json` gives this and the id, if they are left as they are.
  std::string title = "Tumble";
  /// Names the game's saves and replays, so keep it for good. Letters, digits, `-`, `_` and `.`;
  /// empty means the title, reduced to those.
  std::string id{};
  /// Raise it when the game's nodes or rules change. A replay of another version then plays with a
  /// warning, where it would have failed its check.
  int version = 1;
  /// The design size, in which all positions are given.
  Vec2 size{750, 1334};
  Fit fit = Fit::show_all;
  /// Of a desktop window, which is shrunk to suit the display. Unset means the design size.
  std::optional<Vec2> window_size{};
  Color background = "#f3e9d2";
  /// Of each scene's world.
  Vec2 gravity{};
  float pixels_per_metre = 32;
  /// The folder of assets that are not embedded.
  std::string assets{};
  Densities densities{};
  /// For every image, unless `Assets::load` says otherwise.
  TextureDef textures{};
  /// Whether scenes and sound stand still while the window is not in front.
  bool pause_without_focus = true;
};

struct Transition {
  /// `fade` goes through the game's background; a see-through scene fades in over the one below.
  enum Kind { cut, fade, slide_left, slide_right, slide_up, slide_down };
  Kind kind = cut;
  float seconds = 0.3F;
};

/// Moments of a tick and of a frame, in order. Frames depend on the display, so their three hooks
/// should change nothing that affects play.
enum class Hook { before_update, after_update, before_draw, after_visit, after_draw };

/// Something that a game takes on its command line, beside the standard flags.
struct OptionDef {
  /// `--level`, or without dashes for a word that stands alone.
  std::string name{};
  /// What follows it, for `--help`: `FILE`. Empty means that nothing does.
  std::string value{};
  std::string help{};
};

/// What follows a command's name on the command line.
struct CommandCall {
  /// As `Game::argument`.
  std::optional<std::string> option(std::string_view name) const;

  std::vector<std::string> words{};
  std::vector<std::pair<std::string, std::string>> options{};
  /// Whether the last line that it prints is to be one JSON object.
  bool json = false;
};

/// Something that a game's program does in place of playing, when its first word is `name`.
struct CommandDef {
  std::string name{};
  /// For `--help`: `FILE...`. If given, and not in `[ ]`, there must be at least one.
  std::string words{};
  std::string help{};
  std::vector<OptionDef> options{};
  /// Returns the exit status.
  std::function<int(const CommandCall&)> run{};
};

/// What `Game::share` sends beside its text.
struct ShareDef {
  std::string title{};
  /// The name of an image that one of the top scene's cameras draws, for systems that show one.
  std::string camera_image{};
};

/// Anything that `Game::go` or `Game::push` can give to a scene.
template <class T>
concept SceneArguments = !std::is_convertible_v<T, Transition>;

struct GameState;

/// A game is a function of its seed and its input. Keep it so by taking chance, files and saves
/// only from here, and it will replay exactly.
class Game {
 public:
  /// A packed game takes its project's information from the `tumble.json` that was packed with it.
  explicit Game(const GameDef& def = {});
  /// For a program that reads its project's information in a way of its own.
  Game(const GameDef& def, std::optional<ProjectInfo> project);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  /// Says how to build a scene, afresh each time it is entered. The first one named starts the
  /// game.
  void scene(std::string name, std::function<void(Scene&)> build);
  void embed(std::span<const EmbeddedFile> files);
  void option(OptionDef def);
  void command(CommandDef def);
  /// Called once options, files and saves can be read. It may choose the first scene with `go`.
  Connection on_start(std::function<void()> callback);
  Connection on(Hook hook, std::function<void()> callback);

  /// Plays until the window closes, and returns the exit status.
  int run(int argc, char** argv);

  /// These take effect at the end of the tick, and asking twice in one tick counts once. `go`
  /// replaces the whole stack, and popping the last scene quits.
  void go(std::string_view scene, Transition transition = {});
  void push(std::string_view scene, Transition transition = {});
  /// These two give the new scene a value of any type, which it reads with `Scene::arguments`.
  template <SceneArguments T>
  void go(std::string_view scene, T arguments, Transition transition = {}) {
    switch_to(scene, std::move(arguments), transition, true);
  }
  template <SceneArguments T>
  void push(std::string_view scene, T arguments, Transition transition = {}) {
    switch_to(scene, std::move(arguments), transition, false);
  }
  void pop(Transition transition = {});
  void quit();

  /// Returns the scene on top of the stack, or null before the first scene is built.
  Scene* top_scene() const;

  /// Returns the definition that the game was made with, with its title and id filled in.
  const GameDef& def() const;
  const std::optional<ProjectInfo>& project() const;
  /// Whether the game has started, so that chance, arguments and saves can be read.
  bool is_running() const;
  /// Whether a tick is under way. It is false while a frame is drawn or a job takes its steps.
  bool is_ticking() const;
  std::int64_t ticks() const;
  /// The date, as days since 1970 began in UTC. It is 0 in a run that has no player.
  int today() const;
  Random& random();
  Audio& audio();
  Assets& assets();
  /// Returns the game's own record of play, which `--json` prints and the state hash covers.
  Value& state();
  /// Returns a second such object, for what shared screens such as the kit's report to tests.
  Value& probes();
  /// For a game that keeps its state elsewhere, as a script does. The function is called whenever
  /// the summary is needed, and returns an object whose keys are added to it.
  void set_state_source(std::function<Value()> source);
  /// Returns what `--json` prints as `state`: the probes, with `state()` and its source over them.
  Value summary() const;

  /// The part of design space that is on the screen.
  Rect visible() const;
  /// The part of that which no notch or system bar covers.
  Rect safe_area() const;
  bool held(Key key) const;
  float axis(Axis axis) const;

  Preferences preferences() const;
  /// As F11 does. Browsers allow it only just after a tap or key.
  void toggle_full_screen();
  /// From now on, labels and controls show this object's translation of any text that it has as a
  /// key. `{}` in a key stands for anything. The translation takes that as `{}`, or by its place as
  /// `{1}`, or itself translated as `{*}` or `{1*}`. Null ends translation.
  void set_phrases(const Value& phrases);
  /// As a label would show it.
  std::string translate(std::string_view text) const;

  /// What was given for an option: empty text for one that takes no value.
  std::optional<std::string> argument(std::string_view name) const;
  /// A text file of the player's, of up to 4 MiB, as UTF-8. A recording keeps a copy. Failure is an
  /// `InputError`.
  std::string read_text(const std::string& path);

  /// On the web, the page's address, of which a frame gives only the query and fragment. Later,
  /// whichever came last: a new address, or text or a text file that was pasted or dropped.
  std::string link() const;
  /// Called when that changes.
  Connection on_link(std::function<void(const std::string& link)> callback);
  /// Offers the system's share sheet, or else copies. Browsers allow it only just after a tap or
  /// key.
  void share(std::string text, ShareDef def = {});
  /// Puts text on the clipboard.
  void copy(std::string text);
  /// Puts a file among the player's downloads, and never over another.
  void download(std::string name, std::string contents);
  /// Downloads a PNG of the screen after this tick, or of the image that one of its cameras draws.
  void download_picture(std::string name, std::string camera_image = {});
  /// These two ask for the clipboard's text, or for a text file that the player picks. The text
  /// comes to `on_link`, and a failure to `on_shared`.
  void paste();
  void pick_file();
  /// Called with the result of each `share`, `copy` and download.
  Connection on_shared(std::function<void(Shared result)> callback);

  /// After this tick, saves a PNG of the screen, or of the image that one of the top scene's
  /// cameras draws. A browser offers it as a download, and a replay saves nothing.
  void capture(std::string path, std::string camera_image = {});

  /// Null if nothing is saved under the key.
  Value saved(std::string_view key) const;
  /// Kept between runs, unless this one is headless, timed by `--ticks`, a replay, a test, or on a
  /// page whose address has `args`. What one tick saves is stored together or not at all, within
  /// a quarter of a second, and play does not wait for it.
  void save(std::string_view key, Value value);
  /// As `save`, for a value that was made by changing `original`. If another window has changed the
  /// same key meanwhile, its version is kept too, under a new key that begins with this one.
  void save_edited(std::string_view key, Value value, const Value& original);
  /// Returns the keys that begin with `prefix` and have a value, in order of their spelling.
  std::vector<std::string> saved_keys(std::string_view prefix = {}) const;
  /// Called for each key that another window or tab of the game has saved. `saved` already gives
  /// the new value, so a record that is read just before it is beaten needs no callback.
  Connection on_saved_elsewhere(std::function<void(const std::string& key)> callback);

 private:
  friend GameState;
  void switch_to(std::string_view scene, std::any arguments, Transition transition, bool replaces);

  std::unique_ptr<GameState> state_;
};

}  // namespace tumble
