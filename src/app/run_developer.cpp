// The developer tools of `Run`: hot reloading, pausing, and moving along the timeline.
#include <cstdio>

#include "app/run.hpp"
#include "core/names.hpp"
#include "platform/files.hpp"
#include "platform/storage.hpp"

namespace tumble {
namespace {

/// Returns the words of a command line without `--dev-replay`, `--dev-pause` and their values.
std::vector<std::string> without_timeline_flags(const std::vector<std::string>& words) {
  std::vector<std::string> kept;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string name = words[i].substr(0, words[i].find('='));
    if (name != "--dev-replay" && name != "--dev-pause") {
      kept.push_back(words[i]);
    } else if (name == words[i]) {
      ++i;
    }
  }
  return kept;
}

}  // namespace

void Run::set_up_tools(Flags& flags) {
  if (!tools_ && has_player(launch_.arguments) && (flags.dev || flags.debug || flags.dev_replay))
    tools_.emplace();
  if (!tools_) return;
  if (flags.dev_replay && !tools_->recording) {
    tools_->recording = read_replay_of(GameState::of(*game_), *flags.dev_replay);
    tools_->paused_at = flags.dev_pause;
  }
  flags.is_remembered = true;
  flags.debug = tools_->shows_overlay.value_or(flags.debug);
  tools_->shows_overlay = flags.debug;
}

GameLoop::EventFilter Run::event_filter() {
  return [this](const platform::Event& event) {
    return tools()->keys.hear(event, state_ == State::paused);
  };
}

void Run::serve_developer() {
  for (const DeveloperCommand& command : tools()->keys.take_commands(state_ == State::paused)) {
    if (state_ != State::over) run_developer_command(command);
  }
  if (loader_ && state_ != State::over) hot_reload_if_changed();
}

void Run::run_developer_command(const DeveloperCommand& command) {
  DeveloperTools& own = *tools();
  switch (command.kind) {
    case DeveloperCommand::toggle_overlay:
      if (state_ == State::failed) return;
      own.shows_overlay = own.shows_overlay != true;
      return loop_->show_overlay(own.shows_overlay == true);
    case DeveloperCommand::restart:
    case DeveloperCommand::replay:
      own.replays_on_change = command.kind == DeveloperCommand::replay;
      return restart(own.replays_on_change);
    case DeveloperCommand::toggle_pause:
      if (state_ != State::paused) return pause();
      own.paused_at.reset();
      state_ = State::playing;
      return loop_->hand_to_player(own.keys.is_window_focused());
    case DeveloperCommand::step: return step(std::llround(command.amount));
    case DeveloperCommand::seek:
      if (own.recording && state_ == State::paused)
        go_to(std::llround(command.amount * static_cast<double>(own.recording->ticks)));
  }
}

void Run::step(std::int64_t ticks) {
  DeveloperTools& own = *tools();
  pause();
  std::optional<std::int64_t> from = own.paused_at;
  if (state_ == State::failed) {
    // From an error, the developer can step back to see what led to it, but not on.
    if (ticks > 0) return;
    if (own.failed_play) own.recording = own.failed_play;
    if (own.failed_at) from = own.failed_at;
  }
  if (own.recording) go_to(from.value_or(own.recording->ticks) + ticks);
}

void Run::hot_reload_if_changed() {
  DeveloperTools& own = *tools();
  if (!own.watch.is_due()) return;
  own.watch.add(loader_->scripts_read());
  if (Game* game = loader_->game()) own.watch.add(GameState::of(*game).finder.paths_read());
  const std::vector<std::string> changed = own.watch.changes();
  if (changed.empty()) return;
  const bool is_code = std::any_of(changed.begin(), changed.end(), [](const std::string& path) {
    return lowercase(path).ends_with(".lua");
  });
  std::fprintf(stderr, "%s has changed\n", changed[0].c_str());
  restart(!is_code || own.replays_on_change || own.paused_at);
}

// Saves the input so far for a restart to replay. An older recording is kept until the player has
// pressed something new. Only live play updates it, so a replay that fails midway does not cut it
// short.
void Run::keep_recording() {
  if (state_ != State::playing) return;
  std::optional<Replay>& past = tools()->recording;
  const Replay& now = loop_->recording();
  if (has_play(now) || !past || !has_play(*past)) past = now;
}

void Run::restart(bool replays) {
  DeveloperTools& own = *tools();
  keep_recording();
  if (!replays) own.paused_at.reset();
  if (loader_) return begin(replays);

  platform::Launch next = launch_;
  std::vector<std::string> flags;
  if (replays && own.recording) {
    const platform::Storage storage{game_->def().id};
    flags.push_back("--dev-replay=" +
                    storage.leave("timeline-replay.json", write_replay(*own.recording)));
    if (own.paused_at) flags.push_back(formatted("--dev-pause={}", *own.paused_at));
  }
  next.arguments = without_timeline_flags(launch_.arguments);
  std::erase(next.arguments, "--debug");
  if (own.shows_overlay == true) flags.emplace_back("--debug");
  if (std::count(next.arguments.begin(), next.arguments.end(), "--dev") == 0)
    flags.emplace_back("--dev");
  next.arguments.insert(next.arguments.begin(), flags.begin(), flags.end());
  restart_program(next);
}

void Run::pause() {
  if (state_ != State::playing) return;
  tools()->recording = loop_->recording();
  tools()->paused_at = game_->ticks();
  state_ = State::paused;
}

void Run::go_to(std::int64_t tick) {
  tick = std::max<std::int64_t>(0, tick);
  if (state_ == State::paused && tick >= game_->ticks()) return catch_up(tick);
  tools()->paused_at = tick;
  restart(true);
}

void Run::catch_up(std::int64_t tick) {
  DeveloperTools& own = *tools();
  Replay& past = own.recording.value();
  // Past the end of what was played, the game goes on with no input.
  past.ticks = std::max(past.ticks, tick);
  state_ = State::catching_up;
  if (!guarded([&] { loop_->fast_forward(past, tick); })) return;
  state_ = own.paused_at ? State::paused : State::playing;
  if (own.paused_at) own.paused_at = game_->ticks();
  if (!own.paused_at) loop_->hand_to_player(own.keys.is_window_focused());
}

}  // namespace tumble
