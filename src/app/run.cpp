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
/// A reload plays the run again up to these limits. Past them it starts afresh, as the player would
/// wait too long, or the browser would have no room for the input.
constexpr double longest_resume_seconds = 10;
constexpr std::size_t most_resumed_inputs = 100'000;

}  // namespace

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
    if (save_sync_) save_sync_->flush();  // Without what the failed tick saved.
    if (has_started_ && !is_catching_up_) {
      error_replay_note_ = tape_.write_error();
    } else {
      tape_.write("");
    }
    return status;
  }
}

std::optional<int> Run::start(const platform::Launch& launch, const Replay* past) {
  if (!flags_.headless) open_window();
  show_overlay(flags_.debug);
  may_save_ = live() && launch.may_save;
  is_catching_up_ = past != nullptr;
  if (may_save_) inherit_saves(game_.def.id, former_ids_of(game_.def.id, game_.identity));
  const Value saves = may_save_ && !past ? save_sync_.emplace(game_.def.id).take_news() : Value{};
  Preferences preferences = live() ? platform::preferences() : Preferences{};
  preferences.language = utf8::repaired(flags_.language.value_or(preferences.language));
  const Setting fresh{flags_.seed.value_or(live() ? platform::fresh_seed() : 0),
                      flags_.arguments,
                      saves,
                      view(),
                      launch.link,
                      viewport().density(),
                      live() ? platform::today() : 0,
                      preferences};
  const Setting& setting = tape_.begin(past ? past->setting : fresh);
  view_ = setting.view;
  if (const auto failure = guarded([&] { game_.start(setting, Saves{setting.saves}); }))
    return failure;
  store_saves();
  has_started_ = true;
  // A path that cannot be written fails now, and not after an hour's play.
  if (live()) tape_.write("");
  if (live()) tape_.expect_errors();
  tape_.check();
  return std::nullopt;
}

std::optional<int> Run::resume(const platform::Launch& launch) {
  const double began = platform::seconds_now();
  const Replay past = read_replay(launch.bookmark, "the game before the reload");
  if (start(launch, &past) || catch_up(past, past.ticks) || game_.hash() != past.hash) {
    platform::restart_program(launch);
    return success;
  }
  work_seconds_ = platform::seconds_now() - began;
  const Value::Object news = may_save_ ? reopen_saves() : Value::Object{};
  go_on(false);
  if (!news.empty()) pending_.push_back(Input::heard(news));
  show_pause(true);
  return std::nullopt;
}

std::string Run::bookmark() {
  if (!may_save_ || work_seconds_ > longest_resume_seconds ||
      !tape_.has_all_within(most_resumed_inputs) || !has_play(tape_.recording()))
    return "";
  Replay past = tape_.recording();
  past.hash = game_.hash();
  return write_replay(past);
}

Value::Object Run::reopen_saves() {
  const Value stored = save_sync_.emplace(game_.def.id).take_news();
  const Value known = game_.saves.values();
  Value::Object news;
  for (const auto& [key, value] : stored.object()) {
    if (to_json(value) != to_json(known[key])) news.emplace_back(key, value);
  }
  for (const auto& [key, value] : known.object()) {
    if (stored[key].is_null()) news.emplace_back(key, Value{});
  }
  return news;
}

void Run::store_saves() {
  SaveChanges changes = game_.saves.take_changes();
  if (save_sync_) save_sync_->add(std::move(changes));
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
      store_saves();
      director.back.reset();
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
  double_taps_ = DoubleTapGuard{};
  screen_.show_timeline({{tick, last}});
}

void Run::go_on(bool is_focused) {
  is_held_ = false;
  screen_.show_timeline({});
  if (may_save_ && !save_sync_ && !reopen_saves().empty()) {
    save_sync_.reset();
    warn(
        "the saves have moved on since this moment, so nothing is saved until F4 restarts the "
        "game");
  }
  // What was held down then is not now, and the window may have another shape.
  const InputState& input = game_.director.input;
  for (int id = 0; id < platform::most_pointers; ++id) {
    if (input.pointers.test(static_cast<std::size_t>(id)))
      pending_.push_back({Input::cancel, {id}});
  }
  for (int key = 0; key < platform::key_count; ++key) {
    if (input.keys.test(static_cast<std::size_t>(key))) pending_.push_back({Input::key_up, {key}});
  }
  for (std::size_t axis = 0; axis < tilts_.size(); ++axis) {
    if (input.axes.at(axis) != tilts_.at(axis))
      pending_.push_back(Input::tilt(static_cast<Axis>(axis), tilts_.at(axis)));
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
  if (save_sync_) save_sync_->update(false);
  // A game that is losing the focus may get no other frame, and no other chance to save.
  for (int i = 0; i < std::max(due.ticks, leaving_ && !is_held_ ? 1 : 0) && !over(); ++i)
    tick(i == 0);
  if (save_sync_ && leaving_) save_sync_->update(true);
  work_seconds_ += platform::seconds_now() - start;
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
  if (live() && !is_held_) notice_turning(window.pixels());
  if (live() && !is_held_ && view() != view_) pending_.push_back(view_ = view());
  if (live() && !is_held_ && platform::today() != game_.director.input.today)
    pending_.push_back({Input::day, {platform::today()}});
  const Transform to_design = screen_.viewport().from_window(window.pixels());
  for (platform::Event& event : events_) {
    if (event.type == Type::context_lost || event.type == Type::context_restored) {
      screen_.set_context_lost(event.type == Type::context_lost);
    }
    if (event.type == Type::axis) tilts_.at(static_cast<std::size_t>(event.id)) = event.value;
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

// A screen that turns swaps its sides. A keyboard that comes up, or a dragged edge, changes one.
void Run::notice_turning(Vec2 pixels) {
  const Vec2 before = std::exchange(pixels_, pixels);
  const bool has_turned = (before.x - before.y) * (pixels.x - pixels.y) < 0 &&
                          (pixels.x - before.x) * (pixels.y - before.y) < 0;
  const Director& director = game_.director;
  if (!has_turned || !director.input.focused || director.top().controls.is_menu()) return;
  pending_.push_back({Input::focus, {0}});
  is_turning_ = true;
}

// The game has just lost the focus by no wish of the player's, and may have opened a menu for it.
void Run::show_pause(bool offers_restart) {
  if (game_.director.top().controls.is_menu() || !game_.def.pause_without_focus)
    return pending_.push_back({Input::focus, {1}});
  const Phrases& phrases = game_.cache.phrases;
  platform::show_pause_notice(phrases.translate("Paused. Tap to play on."),
                              offers_restart ? phrases.translate("Start again") : "");
}

void Run::tick(bool first_of_frame) {
  Jobs& jobs = game_.director.top().jobs;
  if (live() && first_of_frame) jobs.work(platform::seconds_now, pending_);
  if (!live() && !tape_.playing()) jobs.work({}, pending_);
  if (const Value news = save_sync_ ? save_sync_->take_news() : Value{}; !news.is_null())
    pending_.push_back(Input::heard(news));
  double_taps_.filter(game_.director, pending_);
  tape_.feed(pending_);
  game_.director.tick(pending_);
  store_saves();
  pending_.clear();
  tape_.check();
  screen_.save_captures();
  const auto back = std::exchange(game_.director.back, {});
  if (live() && back) platform::answer_back(back == Director::Back::leaves);
  if (std::exchange(is_turning_, false) || (live() && back == Director::Back::paused)) show_pause();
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
  if (save_sync_) save_sync_->flush();
  tape_.write(game_.hash());
  if (flags_.screenshot) {
    write_picture(*flags_.screenshot, screen_.capture(), screenshot_kind);
  } else if (flags_.json) {
    screen_.draw(1);
  }
  if (flags_.json) std::puts(report().c_str());
}

}  // namespace tumble
