#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tumble/platform/preferences.hpp>

namespace tumble::platform {

/// A steady clock with an arbitrary start. Never for anything that affects play.
double seconds_now();
/// Days since 1970 began in UTC.
int today();
/// Differs from run to run.
std::uint32_t fresh_seed();

/// How the program was started.
struct Launch {
  /// After the program's name, in UTF-8.
  std::vector<std::string> arguments{};
  /// On the web, the page's address.
  std::string link{};
  /// False if the arguments came in a link, which anyone could have written.
  bool may_save = true;
  /// What `Loop::bookmark` gave before the page was reloaded, or nothing.
  std::string bookmark{};
  /// As the program was named on the command line.
  std::string program{};
};
Launch launch_of(int argc, char** argv);

/// Starts the program afresh, with these arguments. If this returns, the caller is to end.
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

/// A warning that a player should see too.
void tell_player(const std::string& message);

/// Says, until the player's next press, that the game stands still. If `restart_text` is not empty,
/// it is on a button that starts the game afresh.
void show_pause_notice(const std::string& text, const std::string& restart_text);
/// Answers a press of `Key::back`. To leave is to go to the page before, or to hide a phone's app.
void answer_back(bool leaves);
/// Takes a level's link out of the page's address, so that a reload does not open it again.
void forget_link();

struct Loop {
  /// Gives the exit status once the game is over.
  std::function<std::optional<int>()> frame;
  /// The `--json` result as it would be now, which a web page can ask for.
  std::function<std::string()> report;
  /// What would bring the game back to this moment after a reload, or nothing.
  std::function<std::string()> bookmark;
};
/// The platform owns the loop, as browsers and phones demand. On the web this never returns, and
/// never unwinds either, so all that its callers have on their stacks stays alive.
int run_loop(const Loop& loop);

}  // namespace tumble::platform
