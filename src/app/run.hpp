#pragma once

#include "app/developer_keys.hpp"
#include "app/error_screen.hpp"
#include "app/file_watch.hpp"

namespace tumble {

enum ExitStatus { success = 0, check_failed = 1, bad_input = 2 };

/// Makes a game that can be made again while its program runs, as a script's can.
class GameLoader {
 public:
  virtual ~GameLoader() = default;
  /// Destroys the last game and makes a new one. A mistake in its script is an `Error`.
  virtual Game& load() = 0;
  /// Returns the last game, even if its script then failed, or null if there is none.
  virtual Game* game() const = 0;
  /// Returns the scripts that have been read. A change to any of them reloads the game.
  virtual FileStamps scripts_read() const = 0;
};

/// A program's life, from its command line to its exit status. It is the one state machine over the
/// `GameLoop`, for C++ and Lua games alike; docs/architecture.md has a table of its states.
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

  /// These two are the steps of `run_to_end`. They report each error, and throw none.
  void start();
  void frame();
  State state() const { return state_; }

 private:
  /// What a run keeps for its game's maker. It outlasts restarts and errors.
  struct DeveloperTools {
    DeveloperKeys keys;
    FileWatch watch;
    /// The input so far, which a restart can play again.
    std::optional<Replay> past;
    /// The tick at which the maker has paused, to which a restart comes back.
    std::optional<std::int64_t> paused_at;
    /// Whether a change to a script replays the past too, as it does after F5.
    bool replays_on_change = false;
    /// Unset until the flags have been read.
    std::optional<bool> shows_overlay;
  };

  /// Null unless the game's maker is at the window.
  DeveloperTools* tools() { return platform::has_developer_tools && tools_ ? &*tools_ : nullptr; }

  // These are in run.cpp.
  void begin(bool replays);
  void resume_bookmark();
  void advance();
  /// Runs some of the game's own code, and fails if that throws. Returns whether it did not.
  bool attempt(const std::function<void()>& work);
  void fail(const std::exception& error);
  void end(int status);
  void restart_program(const platform::Launch& launch);

  // These are in run_developer.cpp.
  void set_up_tools(Flags& flags);
  GameLoop::EventFilter event_filter();
  void serve_developer();
  void obey(const DeveloperCommand& command);
  void reload_if_changed();
  void remember_past();
  void restart(bool replays);
  void pause();
  void go_to(std::int64_t tick);
  void catch_up(std::int64_t tick);

  State state_ = State::starting;
  int status_ = success;
  platform::Launch launch_;
  GameLoader* loader_ = nullptr;
  Game* game_ = nullptr;
  std::shared_ptr<Display> display_ = std::make_shared<Display>();
  std::optional<DeveloperTools> tools_;
  std::unique_ptr<GameLoop> loop_;
  /// Set while the state is `failed`.
  std::unique_ptr<ErrorScreen> error_screen_;
};

/// Prints an error, and returns the exit status for it.
int complain(const std::exception& error);

}  // namespace tumble
