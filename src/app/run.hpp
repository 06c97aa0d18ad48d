#pragma once

#include "app/developer_keys.hpp"
#include "app/error_screen.hpp"
#include "app/file_watch.hpp"

namespace tumble {

enum ExitStatus { success = 0, check_failed = 1, bad_input = 2 };

/// The interface through which `Run` loads a game, and loads it again, as a Lua game allows.
class GameLoader {
 public:
  virtual ~GameLoader() = default;
  /// Destroys the last game and makes a new one. A mistake in its script throws an `Error`.
  virtual Game& load() = 0;
  /// Returns the last game, even if its script then failed, or null if there is none.
  virtual Game* game() const = 0;
  /// Returns the scripts that have been read. A change to any of them reloads the game.
  virtual FileStamps scripts_read() const = 0;
};

/// Runs a program from its command line to its exit status. It is the state machine that drives the
/// `GameLoop`, for C++ and Lua games alike. docs/architecture.md has a table of its states.
class Run {
 public:
  enum class State { starting, catching_up, playing, paused, failed, over };

  /// Runs a game that cannot be made again. To go back in time, the program starts itself again.
  Run(Game& game, platform::Launch launch);
  /// Runs a game that is loaded again for each restart, and whenever one of its files changes.
  Run(GameLoader& loader, platform::Launch launch);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  /// Starts the game, gives it the platform's frames until it is over, and returns the exit status.
  int run_to_end();

  /// `start` and `frame` are the steps of `run_to_end`. They report errors and never throw them.
  void start();
  void frame();
  State state() const { return state_; }

 private:
  /// The state of the developer keys, hot reloading and timeline. It outlasts restarts and errors.
  struct DeveloperTools {
    DeveloperKeys keys;
    FileWatch watch;
    /// The input so far, which a restart can play again.
    std::optional<Replay> recording;
    /// The tick at which the developer has paused. A restart that replays the input comes back to
    /// it.
    std::optional<std::int64_t> paused_at;
    /// The tick in which the last error happened, if the game had started, and the input that led
    /// to it, if it was being played live. That may differ from the recording that F5 replays.
    std::optional<std::int64_t> failed_at;
    std::optional<Replay> failed_play;
    /// Whether a change to a script also replays the recorded input, as it does after F5.
    bool replays_on_change = false;
    /// Whether the debug overlay is shown. It is unset until the flags have been read.
    std::optional<bool> shows_overlay;
  };

  /// Returns the developer tools, or null if this run does not have them.
  DeveloperTools* tools() { return platform::has_developer_tools && tools_ ? &*tools_ : nullptr; }

  // The functions in this group are defined in run.cpp.
  /// Loads the game and starts it. With `replays`, it then catches up with the recorded input.
  void begin(bool replays);
  /// Reads the command line and makes `loop_`, unless a command or `--help` ends the run.
  void make_loop();
  void resume_bookmark();
  /// Plays one frame of the game, the timeline or the error screen.
  void advance();
  /// Runs some of the game's own code, and calls `fail` if it throws. Returns true if it succeeded.
  bool guarded(const std::function<void()>& work);
  /// Shows the error screen, or ends the run where that cannot be shown.
  void fail(const std::exception& error);
  void end(int status);
  void restart_program(const platform::Launch& launch);

  // The functions in this group are defined in run_developer.cpp.
  void set_up_tools(Flags& flags);
  GameLoop::EventFilter event_filter();
  /// Carries out the developer's key presses, and hot reloads the game if a file has changed.
  void serve_developer();
  void run_developer_command(const DeveloperCommand& command);
  /// Pauses, and moves this many ticks along the timeline.
  void step(std::int64_t ticks);
  void hot_reload_if_changed();
  void keep_recording();
  /// Starts the game again, in this process if it can be loaded again, and otherwise in a new one.
  void restart(bool replays);
  void pause();
  /// Pauses at a tick. To reach an earlier one, it restarts the game.
  void go_to(std::int64_t tick);
  /// Plays the recorded input at full speed, up to a tick.
  void catch_up(std::int64_t tick);

  State state_ = State::starting;
  int status_ = success;
  platform::Launch launch_;
  GameLoader* loader_ = nullptr;
  Game* game_ = nullptr;
  std::shared_ptr<Display> display_ = std::make_shared<Display>();
  std::optional<DeveloperTools> tools_;
  std::unique_ptr<GameLoop> loop_;
  /// The error screen, which exists while the state is `failed`.
  std::unique_ptr<ErrorScreen> error_screen_;
};

/// Prints an error, and returns the exit status for it.
int report_error(const std::exception& error);

}  // namespace tumble
