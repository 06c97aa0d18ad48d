// A program's life: its commands, its one run, and what follows an error.
#include <cstdio>

#include "app/error_screen.hpp"

namespace tumble {
namespace {

int offer_restart(std::optional<Run>& run, std::shared_ptr<Display> display,
                  const platform::Launch& launch) {
  const std::string error = run->error();
  std::string advice = run->error_replay_note();
  if (!advice.empty()) advice = "For the game's maker, " + advice + ".";
  run.reset();
  {
    ErrorScreen screen{error, advice, std::move(display), launch};
    run_frames([&screen] { return screen.run.frame(); }, {});
    if (!screen.wants_restart) return check_failed;
  }
  // What a game keeps in its own callbacks cannot be reset from here, so all of it starts afresh.
  platform::restart_program(launch);
  return success;
}

}  // namespace

int complain(const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return dynamic_cast<const InputError*>(&error) ? bad_input : check_failed;
}

int run_frames(const std::function<std::optional<int>()>& frame,
               const std::function<std::string()>& report,
               const std::function<std::string()>& bookmark) {
  const auto guarded_frame = [&frame]() -> std::optional<int> {
    try {
      return frame();
    } catch (const std::exception& error) {
      return complain(error);
    }
  };
  return platform::run_loop({guarded_frame, report, bookmark});
}

int run_game(GameState& game, const platform::Launch& launch) {
  auto display = std::make_shared<Display>();
  std::optional<Run> run;
  try {
    if (const auto status = run_command(launch.arguments, game.def, game.commands)) return *status;
    Flags flags = parse_flags(launch.arguments, game.def, game.options, game.commands,
                              game.identity ? game.identity->version : "");
    if (!flags.answer.empty()) {
      std::fputs(flags.answer.c_str(), stdout);
      return success;
    }
    // Starting again would write over the recording of the error.
    const bool may_restart = !platform::has_error_page && !flags.record;
    run.emplace(game, std::move(flags), display);
    if (const auto failure = launch.bookmark.empty() ? run->start(launch) : run->resume(launch))
      return *failure;
    const int status = run_frames([&run] { return run->frame(); }, [&run] { return run->report(); },
                                  [&run] { return run->bookmark(); });
    if (!may_restart || !run->live() || run->error().empty()) return status;
    return offer_restart(run, std::move(display), launch);
  } catch (const std::exception& error) {
    return complain(error);
  }
}

}  // namespace tumble
