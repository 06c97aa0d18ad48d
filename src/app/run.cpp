#include "app/run.hpp"

#include <cstdio>

#include <tumble/data/json.hpp>

#include "app/outputs.hpp"
#include "core/utf8.hpp"
#include "platform/files.hpp"

namespace tumble {
namespace {

constexpr int usual_headless_ticks = 600;
constexpr const char* game_icon = "tumble/icon.png";

enum Status { success = 0, check_failed = 1, bad_input = 2 };

}  // namespace

int complain(const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return dynamic_cast<const InputError*>(&error) ? bad_input : check_failed;
}

Run::Run(GameState& game, Flags flags, std::shared_ptr<Display> display)
    : game_(game),
      flags_(std::move(flags)),
      tape_(game, flags_),
      by_the_clock_(!flags_.headless && !flags_.ticks && !(tape_.playing() && flags_.hz)),
      last_tick_(last_tick()),
      screen_(game, screen_size(), std::move(display)) {}

// An error in the game still leaves its recording, which brings the error back.
std::optional<int> Run::guarded(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const std::exception& error) {
    error_ = error.what();
    const int status = complain(error);
    has_started_ && !is_catching_up_ ? tape_.write_error() : tape_.write("");
    return status;
  }
}

std::optional<int> Run::start(const platform::Launch& launch, const Replay* past) {
  if (!flags_.headless) open_window();
  show_overlay(flags_.debug);
  may_save_ = live() && launch.may_save;
  if (may_save_) storage_watch_ = platform::Storage::watch([&game = game_] { game.saves.mend(); });
  is_catching_up_ = past != nullptr;
  if (may_save_) inherit_saves(game_.def.id, former_ids_of(game_.def.id, game_.identity));
  Saves saves = may_save_ && !past ? Saves{platform::Storage{game_.def.id}} : Saves{};
  Preferences preferences = live() ? platform::preferences() : Preferences{};
  preferences.language = utf8::repaired(flags_.language.value_or(preferences.language));
  const Setting fresh{flags_.seed.value_or(live() ? platform::fresh_seed() : 0),
                      flags_.arguments,
                      saves.values(),
                      view(),
                      launch.link,
                      viewport().density(),
                      live() ? platform::today() : 0,
                      preferences};
  const Setting& setting = tape_.begin(past ? past->setting : fresh);
  if (tape_.playing() || past) saves = Saves{setting.saves};
  view_ = setting.view;
  if (const auto failure = guarded([&] { game_.start(setting, std::move(saves)); })) return failure;
  has_started_ = true;
  // A path that cannot be written fails now, and not after an hour's play.
  if (live()) tape_.write("");
  if (live()) tape_.expect_errors();
  tape_.check();
  return std::nullopt;
}

std::optional<int> Run::frame() {
  if (const auto failure = guarded([this] { play_frame(); })) return failure;
  if (!over()) return std::nullopt;
  finish();
  return tape_.diverged() ? check_failed : success;
}

std::string Run::report() const {
  return to_json({{"ticks", game_.director.ticks},
                  {"hash", game_.hash()},
                  {"draw_calls", screen_.draw_calls()},
                  {"state", game_.whole_summary()}});
}

std::optional<int> Run::catch_up(const Replay& past, std::int64_t tick) {
  Director& director = game_.director;
  auto next = std::partition_point(
      past.inputs.begin(), past.inputs.end(),
      [&director](const Replay::Stamped& each) { return each.tick <= director.ticks; });
  is_catching_up_ = true;
  game_.cache.sound->audible = false;
  return guarded([&] {
    while (director.ticks < tick && !director.quitting) {
      pending_.clear();
      for (; next != past.inputs.end() && next->tick == director.ticks + 1; ++next)
        pending_.push_back(next->input);
      tape_.feed(pending_);
      director.tick(pending_);
      game_.to_capture.clear();
      game_.errands.clear();
    }
    pending_.clear();
    director.quitting = false;
    is_catching_up_ = false;
  });
}

void Run::hold(std::int64_t tick, std::int64_t last) {
  is_held_ = true;
  pending_.clear();
  screen_.show_timeline({{tick, last}});
}

void Run::go_on(bool is_focused) {
  is_held_ = false;
  screen_.show_timeline({});
  if (may_save_ && !game_.saves.attach(platform::Storage{game_.def.id}))
    warn(
        "the saves have moved on since this moment, so nothing is saved until F4 restarts the "
        "game");
  // What was held down then is not now, and the window may have another shape.
  const InputState& input = game_.director.input;
  for (int id = 0; id < platform::most_pointers; ++id) {
    if (input.pointers.test(static_cast<std::size_t>(id)))
      pending_.push_back({Input::cancel, {id}});
  }
  for (int key = 0; key < platform::key_count; ++key) {
    if (input.keys.test(static_cast<std::size_t>(key))) pending_.push_back({Input::key_up, {key}});
  }
  pending_.push_back({Input::focus, {is_focused ? 1 : 0}});
  pending_.push_back(view_ = view());
}

bool Run::over() const {
  return closed_ || game_.director.quitting || game_.director.ticks == last_tick_;
}

std::optional<std::int64_t> Run::last_tick() const {
  if (flags_.ticks) return *flags_.ticks;
  if (const Replay* replay = tape_.playing()) return replay->ticks;
  return flags_.headless ? std::optional<std::int64_t>{usual_headless_ticks} : std::nullopt;
}

Vec2 Run::screen_size() const {
  if (flags_.size) return *flags_.size;
  Vec2 size = live() ? game_.def.window_size.value_or(game_.def.size) : game_.def.size;
  if (const Replay* replay = tape_.playing()) {
    size = replay->setting.view.point(2) - replay->setting.view.point(0);
  }
  const auto whole = [](float side) {
    return std::clamp(std::round(side), 1.0F, float{largest_image_side});
  };
  return {whole(size.x), whole(size.y)};
}

// A run that can be repeated must not depend on what window it was given.
Viewport Run::viewport() const {
  return live() ? screen_.viewport()
                : Viewport::fitted(game_.def.fit, {{}, game_.def.size}, screen_size());
}

Input Run::view() const { return Input::areas(viewport().visible, viewport().safe); }

void Run::open_window() {
  const auto file = game_.cache.finder.find(game_icon);
  const Image icon =
      file ? decode_image(game_.cache.finder.read(*file).view(), file->path) : Image{};
  screen_.open({.title = game_.def.title,
                .size = screen_size(),
                .fit_display = by_the_clock_ && !flags_.size,
                .vsync = by_the_clock_,
                .icon = icon.pixels,
                .icon_width = icon.width});
  if (by_the_clock_)
    speaker_.emplace([&mixer = game_.cache.sound->mixer](std::span<float> out) { mixer.mix(out); });
}

void Run::play_frame() {
  if (platform::Window* window = screen_.window()) poll(*window);
  const double start = platform::seconds_now();
  auto due =
      by_the_clock_ ? clock_.at(start) : clock_.pretending(flags_.hz.value_or(ticks_per_second));
  if (is_held_) due = {0, 1};
  if (speaker_) {
    // Effects are dropped while nothing can be heard, or they would all burst out afterwards.
    speaker_->set_paused(game_.director.held_still() || leaving_ || is_held_);
    game_.cache.sound->audible = speaker_->is_playing();
    game_.cache.sound->update();
  }
  // A game that is losing the focus may get no other frame, and no other chance to save.
  for (int i = 0; i < std::max(due.ticks, leaving_ && !is_held_ ? 1 : 0) && !over(); ++i)
    tick(i == 0);
  if (live() && pending_.empty() && !is_held_)
    keyboard_.tell(*screen_.window(), game_.director.top().controls.typing(), viewport());
  closed_ = closing_;
  // With nothing to show, frames are worth their time only to try out a display rate.
  if (!over() && (!flags_.headless || flags_.hz || flags_.debug)) {
    screen_.draw(due.between, platform::seconds_now() - start);
  }
}

void Run::poll(platform::Window& window) {
  using Type = platform::Event::Type;
  const auto moves_typing = [](const Input& input) {
    return input.type == Input::key_down &&
           platform::moves_typing(static_cast<Key>(input.values[0]));
  };
  if (std::any_of(pending_.begin(), pending_.end(), moves_typing))
    return;  // Until a tick has had it.
  events_.clear();
  window.poll(events_);
  leaving_ = false;
  if (live() && !is_held_ && view() != view_) pending_.push_back(view_ = view());
  if (live() && !is_held_ && platform::today() != game_.director.input.today)
    pending_.push_back({Input::day, {platform::today()}});
  const Transform to_design = screen_.viewport().from_window(window.pixels());
  for (platform::Event& event : events_) {
    if (event.type == Type::context_lost || event.type == Type::context_restored) {
      screen_.set_context_lost(event.type == Type::context_lost);
    }
    closing_ = closing_ || event.type == Type::quit;
    if (event.type == Type::quit) event.type = Type::focus_lost;
    if ((intercept && intercept(event)) || is_held_) continue;
    const auto input = live() ? Input::of(event, to_design) : std::nullopt;
    if (!input) continue;
    pending_.push_back(*input);
    if (event.type == Type::edit) keyboard_.hear(event.edit);
    leaving_ = leaving_ || event.type == Type::focus_lost;
  }
}

void Run::tick(bool first_of_frame) {
  Jobs& jobs = game_.director.top().jobs;
  if (live() && first_of_frame) jobs.work(platform::seconds_now, pending_);
  if (!live() && !tape_.playing()) jobs.work({}, pending_);
  tape_.feed(pending_);
  game_.director.tick(pending_);
  pending_.clear();
  tape_.check();
  screen_.save_captures();
  if (std::exchange(game_.director.top().is_escape_unheard, false) && live())
    screen_.window()->run({platform::Errand::leave});
  for (platform::Errand& errand : std::exchange(game_.errands, {})) {
    if (live()) {
      const bool is_pictured =
          platform::shares_pictures() && game_.director.top().tree.pictures.defined(errand.picture);
      errand.picture = is_pictured ? encode_png(screen_.capture_image(errand.picture), false) : "";
      screen_.window()->run(errand);
    } else if (!tape_.playing() && errand.kind != platform::Errand::full_screen) {
      pending_.push_back({Input::shared, {static_cast<int>(Shared::failed)}});
    }
  }
}

void Run::finish() {
  tape_.write(game_.hash());
  if (flags_.screenshot) {
    write_picture(*flags_.screenshot, screen_.capture(), screenshot_kind);
  } else if (flags_.json) {
    screen_.draw(1);
  }
  if (flags_.json) std::puts(report().c_str());
}

int run_frames(const std::function<std::optional<int>()>& frame,
               const std::function<std::string()>& report) {
  const auto guarded_frame = [&frame]() -> std::optional<int> {
    try {
      return frame();
    } catch (const std::exception& error) {
      return complain(error);
    }
  };
  return platform::run_loop({guarded_frame, report});
}

int run_game(GameState& game, const platform::Launch& launch) {
  std::optional<Run> run;
  try {
    if (const auto status = run_command(launch.arguments, game.def, game.commands)) return *status;
    Flags flags = parse_flags(launch.arguments, game.def, game.options, game.commands,
                              game.identity ? game.identity->version : "");
    if (!flags.answer.empty()) {
      std::fputs(flags.answer.c_str(), stdout);
      return success;
    }
    if (const auto failure = run.emplace(game, std::move(flags)).start(launch)) return *failure;
  } catch (const std::exception& error) {
    return complain(error);
  }
  return run_frames([&run] { return run->frame(); }, [&run] { return run->report(); });
}

}  // namespace tumble
