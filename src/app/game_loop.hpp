#pragma once

#include "app/double_tap.hpp"
#include "app/frame_clock.hpp"
#include "app/input_recorder.hpp"
#include "app/save_sync.hpp"
#include "app/screen.hpp"
#include "app/text_input_sync.hpp"
#include "platform/speaker.hpp"
#include "platform/system.hpp"

namespace tumble {

/// Connects one game to its window, clock, speaker, saves and recording. It has no modes of its
/// own: `Run` decides which of its calls each frame gets. Any call may throw what the game throws.
class GameLoop {
 public:
  /// Hears each of the window's events first, and returns true to keep it from the game.
  using EventFilter = std::function<bool(const platform::Event&)>;

  /// Opens the window, unless the run is headless. Having no display is an `InputError`.
  GameLoop(GameState& game, Flags flags, const platform::Launch& launch,
           std::shared_ptr<Display> display, EventFilter filter = {});

  /// Builds the first scene. With `past`, the game starts as that recording did, and saves nothing
  /// until it is handed to the player.
  void start(const Replay* past = nullptr);
  /// Plays a recording's input at once and in silence, from the present tick up to `tick`.
  void fast_forward(const Replay& past, std::int64_t tick);
  /// Gives real input to the game again, after `fast_forward` or `show_timeline`.
  void hand_to_player(bool is_focused);
  /// The same after a page's reload. The game hears what has been saved since, and starts paused.
  void hand_back_after_reload();

  /// Takes input, runs the ticks that are due, and draws. Returns false once the game is over.
  bool play_frame();
  /// Draws the game as it stands, under a timeline that ends at tick `last`, and drops all input.
  /// Returns false once the window is closed.
  bool show_timeline(std::int64_t last);
  /// Writes what the flags ask for at the end. Returns false if a replay ended differently.
  bool finish();
  /// Stores the saves and the recording after an error. If the error came in play, it leaves a
  /// replay that leads to it, and returns words that tell the player where that is.
  std::string record_error(bool was_in_play);

  void show_overlay(bool shown) { screen_.show_overlay(shown); }
  /// Returns the JSON that `--json` prints.
  std::string report() const;
  /// Returns the run so far as a replay, or nothing if it has had no play or would be slow to
  /// replay.
  std::string bookmark();
  const Replay& recording() { return recorder_.recording(); }
  const Flags& flags() const { return flags_; }
  /// Only a person at play gets real input, fresh chance and saves. Any other run can be repeated.
  bool live() const { return by_the_clock_ && !recorder_.playing(); }

 private:
  /// What one look at the window found, besides input.
  struct WindowNews {
    bool lost_focus = false;
    bool is_closing = false;
  };

  /// Opens the save file after `fast_forward`, and returns what it has that the game has not.
  Value::Object reopen_saves();
  void store_saves();
  bool is_over() const;
  std::optional<std::int64_t> last_tick() const;
  Vec2 screen_size() const;
  Viewport viewport() const;
  Input view() const;
  void open_window();
  void keep_up_sound_and_saves(bool is_silent);
  WindowNews poll(bool takes_input);
  void notice_turning(Vec2 pixels);
  void tick(bool first_of_frame);
  void run_system_requests();
  void show_pause(bool offers_restart = false);

  GameState& game_;
  Flags flags_;
  InputRecorder recorder_;
  const bool by_the_clock_;
  const bool may_save_;
  const std::string launch_link_;
  std::optional<std::int64_t> last_tick_;
  EventFilter filter_;
  Screen screen_;
  std::optional<platform::Speaker> speaker_;
  std::optional<SaveSync> save_sync_;
  FrameClock clock_;
  TextInputSync keyboard_;
  DoubleTapGuard double_taps_;
  std::vector<platform::Event> events_;
  /// The input for the next tick.
  std::vector<Input> pending_;
  /// The view that the game was last told of.
  Input view_;
  /// The window's size in the last frame.
  Vec2 pixels_;
  /// The tilts of the real sticks, which go on moving while the game is paused.
  std::array<float, platform::axis_count> tilts_{};
  /// The seconds spent in ticks and jobs, which is what playing the run again would take.
  double work_seconds_ = 0;
  /// Whether the next tick takes the focus away because the screen has turned.
  bool is_turning_ = false;
};

}  // namespace tumble
