#include "app/run.hpp"

#include <cstdio>

#include <tumble/data/json.hpp>

#include "app/flags.hpp"
#include "app/frame_clock.hpp"
#include "app/screen.hpp"
#include "platform/files.hpp"
#include "platform/speaker.hpp"
#include "platform/system.hpp"

namespace tumble {
namespace {

constexpr int usual_headless_ticks = 600;
constexpr std::size_t largest_replay = std::size_t{64} << 20U;

enum Status { success = 0, check_failed = 1, bad_input = 2 };

std::optional<Replay> open_replay(const Flags& flags, const GameDef& game) {
  if (!flags.replay) return std::nullopt;
  const std::string& path = *flags.replay;
  Replay replay = read_replay(platform::read_file(path, largest_replay), path);
  if (replay.game != game.id) {
    throw InputError(R"({}: this is a replay of "{:.60}", not "{}")", path, replay.game, game.id);
  }
  if (replay.simulation != simulation_version) {
    warn(
        formatted("{}: recorded with version {} of the simulation, not {}; it may play differently",
                  path, replay.simulation, simulation_version));
  }
  for (const auto& [name, value] : flags.arguments) {
    const auto recorded = replay.setting.arguments.find(name);
    if (recorded != replay.setting.arguments.end() && recorded->second == value) continue;
    warn(formatted("{} is ignored: a replay has its own arguments",
                   name.starts_with('-') ? name : value));
  }
  return replay;
}

/// One run of a game, from its command line to its report.
class Run {
 public:
  Run(GameState& game, Flags flags)
      : game_(game),
        flags_(std::move(flags)),
        replay_(open_replay(flags_, game.def)),
        screen_(game, screen_size()),
        by_the_clock_(!flags_.headless && !flags_.ticks && !(replay_ && flags_.hz)),
        last_tick_(last_tick()) {}

  void start() {
    if (!flags_.headless) open_window();
    if (flags_.debug) screen_.show_overlay();
    Saves saves = live() ? Saves{platform::Storage{game_.def.id}}
                         : Saves{replay_ ? replay_->setting.saves : Value{}};
    if (replay_) {
      recording_.setting = replay_->setting;
      game_.files = replay_->files;
      game_.replaying = true;
    } else {
      recording_.setting = {flags_.seed.value_or(live() ? platform::fresh_seed() : 0),
                            flags_.arguments, saves.values(),
                            Input::visible(screen_.viewport().visible)};
    }
    view_ = recording_.setting.view;
    game_.start(recording_.setting, std::move(saves));
    // A path that cannot be written fails now, and not after an hour's play.
    if (live()) write_recording("");
    check_replay();
  }

  /// False once the run is over.
  bool frame() {
    if (screen_.window()) poll(*screen_.window());
    const double start = platform::seconds_now();
    const auto due =
        by_the_clock_ ? clock_.at(start) : clock_.pretending(flags_.hz.value_or(ticks_per_second));
    for (int i = 0; i < due.ticks && !over(); ++i) tick();
    if (closed_ && live()) {
      pending_.push_back({Input::focus, {0}});  // A game's last chance to save.
      tick();
    }
    if (over()) return false;
    if (speaker_ && game_.sound->audible == game_.director.held_still()) {
      game_.sound->audible = !game_.director.held_still();
      speaker_->set_paused(!game_.sound->audible);
    }
    // With nothing to show, frames are worth their time only to try out a display rate.
    if (!flags_.headless || flags_.hz || flags_.debug) {
      screen_.draw(due.between, platform::seconds_now() - start);
    }
    return true;
  }

  Status finish() {
    const std::string hash = game_.hash();
    write_recording(hash);
    if (flags_.screenshot) {
      platform::write_file(*flags_.screenshot, encode_png(screen_.capture()));
    } else if (flags_.json) {
      screen_.draw(1);
    }
    if (flags_.json) {
      const Value report{{"ticks", game_.director.ticks},
                         {"hash", hash},
                         {"draw_calls", screen_.draw_calls()},
                         {"state", game_.summary}};
      std::puts(to_json(report).c_str());
    }
    return diverged_ ? check_failed : success;
  }

  void write_recording(const std::string& hash) {
    if (!flags_.record) return;
    recording_.game = game_.def.id;
    recording_.files = game_.files;
    recording_.ticks = game_.director.ticks;
    recording_.hash = hash;
    platform::write_file(*flags_.record, write_replay(recording_));
  }

 private:
  Vec2 screen_size() const {
    if (flags_.size) return *flags_.size;
    const Vec2 size =
        replay_ ? replay_->setting.view.point(2) - replay_->setting.view.point(0) : game_.def.size;
    const auto whole = [](float side) {
      return std::clamp(std::round(side), 1.0F, float{largest_image_side});
    };
    return {whole(size.x), whole(size.y)};
  }

  std::optional<std::int64_t> last_tick() const {
    if (flags_.ticks) return *flags_.ticks;
    if (replay_) return replay_->ticks;
    return flags_.headless ? std::optional<std::int64_t>{usual_headless_ticks} : std::nullopt;
  }

  void open_window() {
    screen_.open({.title = game_.def.title,
                  .size = screen_size(),
                  .fit_display = by_the_clock_ && !flags_.size,
                  .vsync = by_the_clock_});
    if (!by_the_clock_) return;
    speaker_.emplace([&mixer = game_.sound->mixer](std::span<float> out) { mixer.mix(out); });
    game_.sound->audible = speaker_->is_open();
    if (!speaker_->is_open()) speaker_.reset();
  }

  /// Only a person at play gets real input, fresh chance and saves. Any other run can be repeated.
  bool live() const { return by_the_clock_ && !replay_; }

  bool over() const {
    return closed_ || game_.director.quitting || game_.director.ticks == last_tick_;
  }

  void poll(platform::Window& window) {
    events_.clear();
    window.poll(events_);
    const Viewport viewport = screen_.viewport();
    const Transform to_design = viewport.from_window(window.pixels());
    const Input view = Input::visible(viewport.visible);
    if (live() && std::exchange(view_, view) != view) pending_.push_back(view);
    for (const platform::Event& event : events_) {
      closed_ = closed_ || event.type == platform::Event::Type::quit;
      if (const auto input = Input::of(event, to_design); input && live())
        pending_.push_back(*input);
    }
  }

  void tick() {
    const std::int64_t number = game_.director.ticks + 1;
    for (; replay_ && played_ < replay_->inputs.size() && replay_->inputs[played_].tick == number;
         ++played_) {
      pending_.push_back(replay_->inputs[played_].input);
    }
    if (flags_.record) {
      for (const Input& input : pending_) recording_.inputs.push_back({number, input});
    }
    game_.director.tick(pending_);
    pending_.clear();
    check_replay();
  }

  void check_replay() {
    if (!replay_ || game_.director.ticks != replay_->ticks || replay_->hash.empty() ||
        replay_->simulation != simulation_version || replay_->hash == game_.hash()) {
      return;
    }
    std::fprintf(
        stderr, "%s\n",
        formatted("{}: the game ended differently from the recording (hash {}, not {:.16})",
                  *flags_.replay, game_.hash(), replay_->hash)
            .c_str());
    diverged_ = true;
  }

  GameState& game_;
  Flags flags_;
  std::optional<Replay> replay_;
  Screen screen_;
  bool by_the_clock_;
  std::optional<std::int64_t> last_tick_;
  std::optional<platform::Speaker> speaker_;
  FrameClock clock_;
  std::vector<platform::Event> events_;
  /// For the next tick.
  std::vector<Input> pending_;
  Input view_;
  std::size_t played_ = 0;
  Replay recording_;
  bool closed_ = false;
  bool diverged_ = false;
};

Status report(const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return dynamic_cast<const InputError*>(&error) ? bad_input : check_failed;
}

}  // namespace

int run_game(GameState& game, std::vector<std::string> words) {
  std::optional<Run> run;
  try {
    Flags flags = parse_flags(std::move(words), game.def, game.options);
    if (!flags.answer.empty()) {
      std::fputs(flags.answer.c_str(), stdout);
      return success;
    }
    run.emplace(game, std::move(flags));
    run->start();
    try {
      platform::run_loop([&run] { return run->frame(); });
    } catch (const std::exception&) {
      run->write_recording("");  // Replaying it brings the error back.
      throw;
    }
    return run->finish();
  } catch (const std::exception& error) {
    return report(error);
  }
}

}  // namespace tumble
