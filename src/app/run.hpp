#pragma once

#include "app/double_tap.hpp"
#include "app/frame_clock.hpp"
#include "app/keyboard.hpp"
#include "app/save_sync.hpp"
#include "app/screen.hpp"
#include "app/tape.hpp"
#include "platform/speaker.hpp"
#include "platform/system.hpp"

namespace tumble {

enum ExitStatus { success = 0, check_failed = 1, bad_input = 2 };

/// One run of a game, from its command line to its report.
class Run {
 public:
  Run(GameState& game, Flags flags, std::shared_ptr<Display> display = {});

  // Each of these four gives the exit status if the run is over.
  /// With `past`, it starts as that did, and saves nothing until `go_on`.
  std::optional<int> start(const platform::Launch& launch, const Replay* past = nullptr);
  /// Starts, and plays up to the moment of the launch's bookmark.
  std::optional<int> resume(const platform::Launch& launch);
  std::optional<int> frame();
  /// Plays that past at once and in silence, from the present tick up to this one.
  std::optional<int> catch_up(const Replay& past, std::int64_t tick);

  /// Stops ticking and taking input, and shows a timeline.
  void hold(std::int64_t tick, std::int64_t last);
  /// Hands the game to the player, after `hold` or `catch_up`.
  void go_on(bool is_focused);
  void show_overlay(bool shown) { screen_.show_overlay(shown); }

  std::string report() const;
  /// The run so far as a replay; or nothing, if it has had no play or would be slow to play again.
  std::string bookmark();
  const Replay& recording() { return tape_.recording(); }
  /// What the game threw, if that ended it.
  const std::string& error() const { return error_; }
  /// Tells a player where the replay of that error is, and what it holds.
  const std::string& error_replay_note() const { return error_replay_note_; }
  /// Only a person at play gets real input, fresh chance and saves. Any other run can be repeated.
  bool live() const { return by_the_clock_ && !tape_.playing(); }
  bool has_started() const { return has_started_; }
  bool is_catching_up() const { return is_catching_up_; }

  /// Hears the window's events first, and returns true for those that the game is not to.
  std::function<bool(const platform::Event&)> intercept;

 private:
  std::optional<int> guarded(const std::function<void()>& work);
  /// Opens the save file after `catch_up`, and gives what it has that the game has not.
  Value::Object reopen_saves();
  void store_saves();
  bool over() const;
  std::optional<std::int64_t> last_tick() const;
  Vec2 screen_size() const;
  Viewport viewport() const;
  Input view() const;
  void open_window();
  void play_frame();
  void poll(platform::Window& window);
  void notice_turning(Vec2 pixels);
  void tick(bool first_of_frame);
  void show_pause(bool offers_restart = false);
  void finish();

  GameState& game_;
  Flags flags_;
  Tape tape_;
  bool by_the_clock_;
  std::optional<std::int64_t> last_tick_;
  Screen screen_;
  std::optional<platform::Speaker> speaker_;
  std::optional<SaveSync> save_sync_;
  FrameClock clock_;
  Keyboard keyboard_;
  DoubleTapGuard double_taps_;
  std::vector<platform::Event> events_;
  /// For the next tick.
  std::vector<Input> pending_;
  Input view_;
  /// Of the window, in the last frame.
  Vec2 pixels_;
  /// Of the real sticks, which go on moving while the game is held.
  std::array<float, platform::axis_count> tilts_{};
  /// Spent in ticks and jobs, which is what playing the run again would take.
  double work_seconds_ = 0;
  /// Whether the next tick takes the focus away because the screen has turned.
  bool is_turning_ = false;
  /// Whether this frame's input has a loss of focus.
  bool leaving_ = false;
  /// The window is closed once the game has had that frame.
  bool closing_ = false;
  bool closed_ = false;
  bool may_save_ = false;
  bool has_started_ = false;
  bool is_catching_up_ = false;
  bool is_held_ = false;
  std::string error_;
  std::string error_replay_note_;
};

/// Prints an error, and gives its exit status.
int complain(const std::exception& error);
/// As `platform::run_loop`, but an exception ends it with that status.
int run_frames(const std::function<std::optional<int>()>& frame,
               const std::function<std::string()>& report,
               const std::function<std::string()>& bookmark = {});
/// Runs a game as its command line asks, reports any error, and returns the exit status.
int run_game(GameState& game, const platform::Launch& launch);

}  // namespace tumble
