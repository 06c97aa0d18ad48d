#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tumble/platform/preferences.hpp>

namespace tumble::platform {

/// Reads a monotonic clock with an arbitrary start. Never use it for anything that affects play.
double seconds_now();
/// Returns the number of days since 1 January 1970, in UTC.
int today();
/// Returns a random seed that differs from run to run.
std::uint32_t fresh_seed();

/// How the program was started.
struct Launch {
  /// The command-line arguments after the program's name, in UTF-8.
  std::vector<std::string> arguments{};
  /// On the web, the page's address.
  std::string link{};
  /// Whether the game may write its saves. It is false if the arguments came in a link, which
  /// anyone could have written.
  bool may_save = true;
  /// What `Loop::bookmark` returned before the page was reloaded, or an empty string.
  std::string bookmark{};
  /// The program's name as it was given on the command line.
  std::string program{};
};
Launch launch_of(int argc, char** argv);

/// Restarts the program with these arguments. If this returns, the caller must exit.
void restart_program(const Launch& launch);

#ifdef __EMSCRIPTEN__
/// Whether the host itself shows a game's error, with a way to start again.
inline constexpr bool has_error_page = true;
/// Whether a run can reload, pause and step. A page leaves that out of its download.
inline constexpr bool has_developer_tools = false;
#else
inline constexpr bool has_error_page = false;
inline constexpr bool has_developer_tools = true;
#endif

Preferences preferences();

/// Logs a warning, and on the web also shows it to the player.
void tell_player(const std::string& message);

/// Shows a notice that the game is paused, until the player's next press. If `restart_text` is not
/// empty, it labels a button that restarts the game.
void show_pause_notice(const std::string& text, const std::string& restart_text);
/// Tells the platform what to do about a press of `Key::back`. With `leaves`, it goes to the
/// previous page, or hides a phone's app.
void answer_back(bool leaves);
/// Takes a level's link out of the page's address, so that a reload does not open it again.
void forget_link();

struct Loop {
  /// Runs one frame, and returns the exit status once the game is over.
  std::function<std::optional<int>()> frame;
  /// Returns the `--json` result as it would be now, which a web page can ask for.
  std::function<std::string()> report;
  /// Returns the text that would bring the game back to this moment after a reload, or an empty
  /// string.
  std::function<std::string()> bookmark;
};
/// Runs the main loop, which the platform must own in browsers and on phones. On the web this never
/// returns and never unwinds, so everything on its callers' stacks stays alive.
int run_loop(const Loop& loop);

}  // namespace tumble::platform
