#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include <tumble/app/host.hpp>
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

/// The resolution policy: how the design size is fitted to a screen of another shape. `show_all`
/// and `expand` also keep the design area clear of notches.
enum class Fit {
  /// Shows the whole design area, and fills the rest of the screen with bars (letterboxing).
  show_all,
  /// Shows the whole design area, centred, with more of the world in place of the bars.
  expand,
  /// Fills the screen, and crops the design area equally on two opposite sides.
  no_border,
  /// Stretches the design area to fill the screen, without keeping its aspect ratio.
  exact_fit,
  /// Keeps the design's width and its lower left corner. The visible height follows the screen.
  fixed_width,
  /// Keeps the design's height and its lower left corner. The visible width follows the screen.
  fixed_height,
  /// Draws one design pixel on each screen pixel, starting from the lower left corner.
  fill_all,
};

/// The settings of a game.
struct GameDef {
  /// The title of the window. If it is left at its default, the `name` in the project's
  /// `tumble.json` is used.
  std::string title = "Tumble";
  /// The name under which the game's saves and replays are kept, so do not change it. It may hold
  /// only letters, digits, `-`, `_` and `.`. Empty means the id in the project's `tumble.json`, or
  /// without a project, the title reduced to those characters.
  std::string id{};
  /// The version of the game's behaviour. Raise it when the game's rules or its state change. A
  /// replay of another version then plays with a warning, instead of failing its check.
  int version = 1;
  /// The design resolution. All positions are given in its pixels, which are called design pixels.
  /// Each side is from 1 to 65,536.
  Vec2 size{750, 1334};
  /// How the design is fitted to a window of another shape.
  Fit fit = Fit::show_all;
  /// The size of a desktop window, which is shrunk if the display is too small for it. Unset means
  /// the design size.
  std::optional<Vec2> window_size{};
  /// The background colour that each scene starts with.
  Color background = "#f3e9d2";
  /// The gravity of each scene's physics world, in px/s². The y axis points up.
  Vec2 gravity{};
  /// The scale of each scene's physics world. See `physics::WorldDef::pixels_per_metre`.
  float pixels_per_metre = 32;
  /// The folder that holds the assets that are not embedded in the program.
  std::string assets{};
  /// The pixel density of each resolution variant of the game's images.
  Densities densities{};
  /// The texture settings of every image for which `Assets::load` gives no others.
  TextureDef textures{};
  /// Whether scenes and sound pause while the window does not have the focus.
  bool pause_without_focus = true;
  /// With `Fit::expand`, the least size of a design pixel in points, which are CSS pixels on the
  /// web. On a screen that is too small for that, such as a phone held sideways, less than the
  /// design area is visible, though never less than its shorter side each way. At 0.5, a button of
  /// 88 design pixels stays large enough for a finger.
  float least_scale = 0;
};

/// The animation that is shown when the scene changes.
struct Transition {
  /// `cut` changes the scene at once. `fade` fades out to the game's background colour and in
  /// again, except that a see-through scene fades in over the scene below it. The slides are named
  /// for the direction in which the scenes move.
  enum Kind { cut, fade, slide_left, slide_right, slide_up, slide_down };
  /// Which animation is shown.
  Kind kind = cut;
  /// The duration, from 0 to 3600 seconds. A cut takes no time.
  float seconds = 0.3F;
};

/// The moments at which `Game::on` can call a function, in order. The first two come before and
/// after each tick's input and update. The last three come in each frame: before drawing, after the
/// scenes have been visited, and after drawing. The frame rate depends on the display, so those
/// three should change nothing that affects play.
enum class Hook { before_update, after_update, before_draw, after_visit, after_draw };

/// Declares a command-line option that a game accepts beside the standard flags.
struct OptionDef {
  /// The option's name, such as `--level`. A name without dashes declares a positional argument.
  std::string name{};
  /// The name that `--help` shows for the option's value, such as `FILE`. Empty means that the
  /// option takes no value.
  std::string value{};
  /// The description that `--help` shows.
  std::string help{};
};

/// The command-line arguments that were given after a command's name.
struct CommandCall {
  /// Returns the value given for an option, or no value if the option was not given. An option that
  /// takes no value gives an empty string.
  std::optional<std::string> option(std::string_view name) const;

  /// The positional arguments, in order.
  std::vector<std::string> words{};
  /// The name and value of each option that was given.
  std::vector<std::pair<std::string, std::string>> options{};
  /// Whether `--json` was given. The last line that the command prints should then be one JSON
  /// object.
  bool json = false;
};

/// Declares a subcommand. The program runs it instead of playing when its first argument is `name`.
struct CommandDef {
  /// The word that runs the command.
  std::string name{};
  /// The positional arguments as `--help` shows them, such as `FILE...`. At least one is required
  /// unless this is in `[ ]`. Empty means that the command takes none.
  std::string words{};
  /// The description that `--help` shows.
  std::string help{};
  /// The flags that the command takes.
  std::vector<OptionDef> options{};
  /// Runs the command, and returns the program's exit status.
  std::function<int(const CommandCall&)> run{};
};

/// What `Game::share` sends along with its text.
struct ShareDef {
  /// The title that the share sheet shows, where it shows one.
  std::string title{};
  /// The name of an image that one of the top scene's cameras draws (`CameraDef::image`). It is
  /// attached on systems that can share pictures.
  std::string camera_image{};
};

/// Decides between two values of one key, for `Game::import_saves`.
using SaveMerge =
    std::function<Value(const std::string& key, const Value& here, const Value& imported)>;

/// Returns whether text begins as a file from `Game::export_saves` does, whole or not.
bool is_exported_saves(std::string_view text);

/// Any type that `Game::go` or `Game::push` can pass to a scene as its arguments.
template <class T>
concept SceneArguments = !std::is_convertible_v<T, Transition>;

struct GameState;

/// A whole game: its scenes, main loop, input, assets, audio and saves.
///
/// A game is deterministic: its seed and its input decide all that happens. It replays exactly as
/// long as it takes random numbers, files and saves only from this class.
///
/// It is an `Error` to call these before the game runs: `today`, `random`, `visible`, `safe_area`,
/// `preferences`, `argument`, `read_text`, `link`, and the functions that read or write saves. Call
/// them from `on_start` or from a scene.
class Game {
 public:
  /// Makes a game. A packed game takes its project information from the `tumble.json` that was
  /// packed with it. An invalid size or id is an `Error`.
  explicit Game(const GameDef& def = {});
  /// Makes a game with the given project information, for a program that reads that itself.
  Game(const GameDef& def, std::optional<ProjectInfo> project);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  ~Game();

  /// Registers a scene. `build` is called to make the scene afresh each time `go` or `push` names
  /// it. The game starts with the first scene that is registered. A name that is already in use, or
  /// an empty function, is an `Error`.
  void scene(std::string name, std::function<void(Scene&)> build);
  /// Adds files that are compiled into the program to the game's assets.
  void embed(std::span<const EmbeddedFile> files);
  /// Declares a command-line option, whose value `argument` then returns. Call it before `run`.
  void option(OptionDef def);
  /// Declares a subcommand. Call it before `run`. A command with no `run` function is an `Error`.
  void command(CommandDef def);
  /// Adds a callback for the start of the game, when options, files and saves can be read but no
  /// scene has been built. The callback may choose the first scene with `go`.
  Connection on_start(std::function<void()> callback);
  /// Adds a callback for the given moment of each tick or frame.
  Connection on(Hook hook, std::function<void()> callback);

  /// Reads the command line, and plays until the window closes or the game quits. Errors are
  /// printed, not thrown. Returns the exit status: 0 for success, 1 for an `Error` or a failed
  /// replay check, and 2 for an `InputError`.
  int run(int argc, char** argv);

  /// Replaces the whole scene stack with a new scene.
  ///
  /// `go`, `push` and `pop` take effect at the end of the tick, and the same request made twice in
  /// one tick counts once. An unknown scene name is an `Error`.
  void go(std::string_view scene, Transition transition = {});
  /// Puts a new scene on top of the stack. The scenes below are kept, but do not tick. Stacking
  /// more than 64 scenes is an `Error`.
  void push(std::string_view scene, Transition transition = {});
  /// These overloads of `go` and `push` also pass the new scene a value of any type, which it reads
  /// with `Scene::arguments`.
  template <SceneArguments T>
  void go(std::string_view scene, T arguments, Transition transition = {}) {
    switch_to(scene, std::move(arguments), transition, true);
  }
  template <SceneArguments T>
  void push(std::string_view scene, T arguments, Transition transition = {}) {
    switch_to(scene, std::move(arguments), transition, false);
  }
  /// Ends the top scene and returns to the one below it. Popping the last scene quits the game.
  void pop(Transition transition = {});
  /// Ends the game after the current tick.
  void quit();

  /// Returns the scene on top of the stack, or null before the first scene is built.
  Scene* top_scene() const;

  /// Returns the definition that the game was made with, with its title and id filled in.
  const GameDef& def() const;
  /// Returns the information from the project's `tumble.json`, if the game has one.
  const std::optional<ProjectInfo>& project() const;
  /// Returns whether the game has started, so that random numbers, arguments and saves can be read.
  bool is_running() const;
  /// Returns whether a tick is under way. It is false while a frame is drawn or a job takes its
  /// steps.
  bool is_ticking() const;
  /// Returns the number of ticks since the game started. There are 60 in a second.
  std::int64_t ticks() const;
  /// Returns the date, as days since 1 January 1970 in UTC. A replay gives the recorded date. Any
  /// other run with no player, such as a headless one, gives 0.
  int today() const;
  /// Returns the game's random number generator, whose seed is recorded in replays.
  Random& random();
  /// Returns the player of the game's sound effects and music.
  Audio& audio();
  /// Returns the game's asset cache.
  Assets& assets();
  /// Returns an object in which the game can keep values such as its score. `--json` prints it, and
  /// the state hash covers it.
  Value& state();
  /// Returns a second object like `state`, in which shared screens such as the kit's report values
  /// for tests to check.
  Value& probes();
  /// Sets a function that supplies state which the game keeps elsewhere, as a script does. It is
  /// called whenever `summary` is needed, and returns an object whose keys are added to the
  /// summary.
  void set_state_source(std::function<Value()> source);
  /// Returns what `--json` prints as `state`: `probes`, `state` and the state source merged into
  /// one object. Where they share a key, the later of these wins.
  Value summary() const;

  /// Returns the part of design space that is on the screen, in design pixels.
  Rect visible() const;
  /// Returns the part of `visible` that no notch or system bar covers.
  Rect safe_area() const;
  /// Returns whether a key is down now, or a button on any gamepad.
  bool held(Key key) const;
  /// Returns the position of a stick, from -1 to 1, or of a trigger, from 0 to 1, on the gamepad
  /// where it is pushed furthest.
  float axis(Axis axis) const;
  /// Returns one player's gamepad. A number outside 1 to `most_pads` is an `Error`.
  Pad pad(int number);
  /// Returns the gamepads that are connected, in order of number.
  std::vector<Pad> pads();
  /// Returns where the mouse last was on the screen, in design pixels.
  Vec2 mouse() const;
  /// Returns the way that a marble would roll on a phone's screen: {0, -1} while it is held
  /// upright, and {0, 0} while it lies flat or if it has no sensor. The first call starts the
  /// sensor, for which iOS asks the player at their next tap.
  Vec2 tilt();

  /// Defines an action, such as "jump", that each of the `inputs` works, or changes its inputs. A
  /// gamepad's inputs are its own player's, and keys are player 1's. Given a `player`, it sets that
  /// player's inputs alone, keys included. Scenes read actions with `on_action`, `held` and `axis`.
  void bind(std::string_view action, std::vector<Binding> inputs, int player = 0);
  /// Sets inputs that the player has chosen for an action. They are saved, and override those of
  /// `bind` in this run and later ones.
  void rebind(std::string_view action, const std::vector<Binding>& inputs, int player = 0);
  /// Forgets all that `rebind` has set.
  void reset_bindings();
  /// Returns the inputs that work an action: those that the players share, or one player's.
  std::vector<Binding> bindings(std::string_view action, int player = 0) const;

  /// Asks the host, which is the page, app or C++ program round the game, to do something such as
  /// show an ad. `callback` is called once, on a later tick, with the answer or a failure. Answers
  /// are recorded input, so a replay asks nothing.
  Connection ask(std::string_view name, const Value& value = {},
                 std::function<void(const Answer&)> callback = {}, const AskDef& def = {});
  /// Adds a callback for the messages of this name that the host sends unasked. An answer that
  /// comes after its question has timed out is the message `late_answer`, with its `name` and
  /// `value`.
  Connection on_message(std::string name, std::function<void(const Value& value)> callback);
  /// Vibrates a phone, for up to 5 seconds. It asks the question `vibrate`.
  void vibrate(float seconds = 0.03F);
  /// Opens an `https:`, `http:` or `mailto:` link outside the game. Browsers allow it only just
  /// after a tap or key press. It asks the question `open_link`.
  Connection open_link(std::string_view url, std::function<void(const Answer&)> callback = {});
  /// Makes an HTTP request, by asking the question `http`. The answer has the `status`, the `body`
  /// as text of up to 1 MiB, and `json` if the body is JSON. A status such as 404 is an answer, and
  /// no failure.
  Connection fetch(const HttpRequest& request, std::function<void(const Answer&)> callback = {});
  /// Returns the host's side of those calls, for a C++ program that answers questions itself.
  Host host() const;

  /// Returns the player's system preferences, as they were when the game started.
  Preferences preferences() const;
  /// Switches between a window and full screen, as F11 does. Browsers allow it only just after a
  /// tap or key press.
  void toggle_full_screen();
  /// Sets the translation table for localisation: an object that maps each phrase to its
  /// translation. From now on, labels and controls show the translation of any text that is a key.
  /// Pass null to stop translating. A malformed table is an `InputError`.
  ///
  /// `{}` in a key matches any text. The translation inserts the matched text with `{}`, or by its
  /// position with `{1}`. `{*}` and `{1*}` also translate the matched text.
  void set_phrases(const Value& phrases);
  /// Returns the translation of `text` from `set_phrases`, or `text` itself if there is none.
  std::string translate(std::string_view text) const;

  /// Returns the value given for a command-line option, or no value if the option was not given. An
  /// option that takes no value gives an empty string. A name that was not declared with `option`
  /// is an `Error`.
  std::optional<std::string> argument(std::string_view name) const;
  /// Reads one of the player's text files, of up to 4 MiB, and returns it as UTF-8. An input
  /// recording keeps a copy of the file. A file that cannot be read is an `InputError`.
  std::string read_text(const std::string& path);

  /// Returns the link that the game was last given. On the web this starts as the page's address,
  /// or only its query and fragment if the game is in a frame. It is replaced by each new address,
  /// and by any text or text file that is pasted or dropped.
  std::string link() const;
  /// On the web, reloads the page with the larger program that `tumble_later_program` ships beside
  /// this one, whose `on_link` is then given this text. The page goes on to use that program on
  /// later visits. Anywhere else it does nothing.
  void load_later_program(std::string link);
  /// Adds a callback for each new value of `link`.
  Connection on_link(std::function<void(const std::string& link)> callback);
  /// Offers text through the system's share sheet, or copies it to the clipboard where there is no
  /// share sheet. Browsers allow it only just after a tap or key press.
  void share(std::string text, ShareDef def = {});
  /// Puts text on the clipboard.
  void copy(std::string text);
  /// Saves a file in the player's downloads. It never overwrites another file.
  void download(std::string name, std::string contents);
  /// After this tick, downloads a PNG of the screen, or of `camera_image`, which names an image
  /// that one of the top scene's cameras draws. A replay downloads nothing.
  void download_picture(std::string name, std::string camera_image = {});
  /// Asks for the text on the clipboard. The text arrives at `on_link`, and a failure at
  /// `on_shared`.
  void paste();
  /// Asks the player to pick a text file. Its text arrives at `on_link`, and a failure at
  /// `on_shared`.
  void pick_file();
  /// Adds a callback for the result of each `share`, `copy` and download.
  Connection on_shared(std::function<void(Shared result)> callback);

  /// After this tick, saves a PNG of the screen, or of `camera_image`, which names an image that
  /// one of the top scene's cameras draws. A browser offers the file as a download, and a replay
  /// saves nothing. A file that cannot be written gives a warning, and an unknown image is an
  /// `Error`.
  void capture(std::string path, std::string camera_image = {});

  /// Returns the value that is saved under `key`, or null if there is none.
  Value saved(std::string_view key) const;
  /// Saves a value under `key`. Saving null deletes the key. Text that is not UTF-8 is an `Error`.
  ///
  /// Saves are kept between runs, unless this run is headless, timed by `--ticks`, a replay, a
  /// test, or on a page whose address has `args`. All that one tick saves is stored together or not
  /// at all, within a quarter of a second, and play does not wait for the write.
  void save(std::string_view key, Value value);
  /// Saves a value that was made by editing `original`, as `save` does. If another window has
  /// changed the same key meanwhile, that window's version is kept too, under a new key that begins
  /// with `key`.
  void save_edited(std::string_view key, Value value, const Value& original);
  /// Returns the saved keys that begin with `prefix`, sorted by their bytes.
  std::vector<std::string> saved_keys(std::string_view prefix = {}) const;
  /// Adds a callback for each key that another window or tab of the game has saved. `saved` returns
  /// the new value whether or not there is a callback, so a game that reads its high score just
  /// before replacing it does not need one.
  Connection on_saved_elsewhere(std::function<void(const std::string& key)> callback);
  /// Returns all the saved values as the text of one file, which the player can carry to another
  /// browser or device. Give it to `download`.
  std::string export_saves() const;
  /// Adds the values of a file from `export_saves` to the saves. If the text is no such file, or is
  /// another game's, it changes nothing and returns the reason.
  ///
  /// Where a key already has a different value, `merge` returns the value to keep. If it returns
  /// null, or there is no `merge`, the file's value is saved, and the old one is kept under a new
  /// key that begins with the same key.
  std::optional<std::string> import_saves(std::string_view text, const SaveMerge& merge = {});

 private:
  friend GameState;
  void switch_to(std::string_view scene, std::any arguments, Transition transition, bool replaces);

  std::unique_ptr<GameState> state_;
};

}  // namespace tumble
