#include "app/game_loop.hpp"

#include <cstdio>

#include <tumble/data/json.hpp>

#include "app/outputs.hpp"
#include "core/utf8.hpp"
#include "platform/files.hpp"

namespace tumble {
namespace {

constexpr int usual_headless_ticks = 600;
constexpr const char* game_icon = "tumble/icon.png";
/// A reloaded page replays the run only within these limits. Past them it starts afresh, as the
/// player would wait too long, or the browser would have no room for the input.
constexpr double longest_resume_seconds = 10;
constexpr std::size_t most_resumed_inputs = 100'000;
constexpr std::size_t most_resumed_bytes = std::size_t{2} << 20U;

}  // namespace

GameLoop::GameLoop(GameState& game, Flags flags, const platform::Launch& launch,
                   std::shared_ptr<Display> display, EventFilter filter)
    : game_(game),
      flags_(std::move(flags)),
      recorder_(game, flags_),
      by_the_clock_(!flags_.headless && !flags_.ticks && !(recorder_.playing() && flags_.hz)),
      may_save_(live() && launch.may_save),
      launch_link_(launch.link),
      last_tick_(last_tick()),
      filter_(std::move(filter)),
      screen_(game, screen_size(), std::move(display)) {
  if (!flags_.headless) open_window();
  show_overlay(flags_.debug);
}

void GameLoop::start(const Replay* past) {
  if (may_save_) inherit_saves(game_.def.id, former_ids_of(game_.def.id, game_.project));
  const Value saves = may_save_ && !past ? save_sync_.emplace(game_.def.id).take_news() : Value{};
  Preferences preferences = live() ? platform::preferences() : Preferences{};
  preferences.language = utf8::repaired(flags_.language.value_or(preferences.language));
  const StartConditions fresh{flags_.seed.value_or(live() ? platform::fresh_seed() : 0),
                              flags_.arguments,
                              saves,
                              view(),
                              launch_link_,
                              viewport().density(),
                              live() ? platform::today() : 0,
                              preferences};
  const StartConditions& conditions = recorder_.begin(past ? past->start : fresh);
  view_ = conditions.view;
  game_.start(conditions, Saves{conditions.saves});
  store_saves();
  // A path that cannot be written fails now, and not after an hour's play.
  if (live()) recorder_.write("");
  if (live()) recorder_.expect_errors();
  recorder_.check();
}

std::string GameLoop::record_error(bool was_in_play) {
  if (save_sync_) save_sync_->flush();  // The failed tick's own saves are not stored.
  if (was_in_play) return recorder_.write_error();
  recorder_.write("");
  return "";
}

void GameLoop::hand_back_after_reload() {
  const Value::Object news = may_save_ ? reopen_saves() : Value::Object{};
  hand_to_player(false);
  if (!news.empty()) pending_.push_back(Input::heard(news));
  show_pause(true);
}

std::string GameLoop::bookmark() {
  if (!may_save_ || work_seconds_ > longest_resume_seconds ||
      !recorder_.has_all_within(most_resumed_inputs, most_resumed_bytes) ||
      !has_play(recorder_.recording()))
    return "";
  Replay past = recorder_.recording();
  past.hash = game_.hash();
  return write_replay(past);
}

Value::Object GameLoop::reopen_saves() {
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

void GameLoop::store_saves() {
  SaveChanges changes = game_.saves.take_changes();
  if (save_sync_) save_sync_->add(std::move(changes));
}

std::string GameLoop::report() const {
  return to_json({{"ticks", game_.director.ticks},
                  {"hash", game_.hash()},
                  {"node_hash", game_.node_hash()},
                  {"draw_calls", screen_.draw_calls()},
                  {"state", game_.summary()}});
}

void GameLoop::fast_forward(const Replay& past, std::int64_t tick) {
  const double began = platform::seconds_now();
  Director& director = game_.director;
  auto next = std::partition_point(
      past.inputs.begin(), past.inputs.end(),
      [&director](const Replay::Stamped& each) { return each.tick <= director.ticks; });
  game_.sound.audible = false;
  while (director.ticks < tick && !director.quitting) {
    pending_.clear();
    for (; next != past.inputs.end() && next->tick == director.ticks + 1; ++next)
      pending_.push_back(next->input);
    recorder_.feed(pending_);
    director.tick(pending_);
    store_saves();
    director.back.reset();
    game_.to_capture.clear();
    game_.requests.clear();
    for (const Question& question : director.bridge.take_questions())
      unsent_questions_.push_back(question.id);
  }
  pending_.clear();
  director.quitting = false;
  work_seconds_ += platform::seconds_now() - began;
}

void GameLoop::hand_to_player(bool is_focused) {
  pending_.clear();
  double_taps_ = DoubleTapGuard{};
  screen_.show_timeline({});
  if (may_save_ && !save_sync_ && !reopen_saves().empty()) {
    save_sync_.reset();
    warn(
        "the saves have moved on since this moment, so nothing is saved until F4 restarts the "
        "game");
  }
  // Keys and pointers that were down in the recording are released, and the axes and the view are
  // brought up to date.
  const InputState& input = game_.director.input;
  for (int id = 0; id < platform::most_pointers; ++id) {
    if (input.pointers.test(static_cast<std::size_t>(id)))
      pending_.push_back({Input::cancel, {id}});
  }
  for (int pad = 0; pad < most_pads; ++pad) {
    const auto index = static_cast<std::size_t>(pad);
    const PadState& known = input.pads.at(index);
    pads_[index] = known.is_connected;
    for (int key = 0; key < platform::key_count; ++key) {
      const KeySet& held =
          pad > 0 || platform::is_pad_button(static_cast<Key>(key)) ? known.buttons : input.keys;
      if (held.test(static_cast<std::size_t>(key))) pending_.push_back({Input::key_up, {key, pad}});
    }
    for (std::size_t axis = 0; axis < known.axes.size(); ++axis) {
      if (const float tilt = tilts_.at(index).at(axis); tilt != known.axes.at(axis))
        pending_.push_back(Input::tilt(static_cast<Axis>(axis), tilt, pad));
    }
  }
  for (const int id : std::exchange(unsent_questions_, {})) {
    if (game_.director.bridge.awaits(id))
      pending_.push_back(Input::refused(id, "the game was reloaded before the host answered"));
  }
  pending_.push_back({Input::focus, {is_focused ? 1 : 0}});
  pending_.push_back(view_ = view());
}

bool GameLoop::is_over() const {
  return game_.director.quitting || game_.director.ticks == last_tick_;
}

std::optional<std::int64_t> GameLoop::last_tick() const {
  if (flags_.ticks) return *flags_.ticks;
  if (const Replay* replay = recorder_.playing()) return replay->ticks;
  return flags_.headless ? std::optional<std::int64_t>{usual_headless_ticks} : std::nullopt;
}

Vec2 GameLoop::screen_size() const {
  if (flags_.size) return *flags_.size;
  Vec2 size = live() ? game_.def.window_size.value_or(game_.def.size) : game_.def.size;
  if (const Replay* replay = recorder_.playing()) {
    size = replay->start.view.point(2) - replay->start.view.point(0);
  }
  const auto whole = [](float side) {
    return std::clamp(std::round(side), 1.0F, float{largest_image_side});
  };
  return {whole(size.x), whole(size.y)};
}

// A run that can be repeated must not depend on what window it was given.
Viewport GameLoop::viewport() const {
  return live() ? screen_.viewport()
                : Viewport::fitted(game_.def.fit, {{}, game_.def.size}, screen_size(), {},
                                   game_.def.least_scale);
}

Input GameLoop::view() const { return Input::areas(viewport().visible, viewport().safe); }

void GameLoop::open_window() {
  const auto file = game_.finder.find(game_icon);
  const Image icon = file ? decode_image(game_.finder.read(*file).view(), file->path) : Image{};
  screen_.open({.title = game_.def.title,
                .size = screen_size(),
                .fit_display = by_the_clock_ && !flags_.size,
                .vsync = by_the_clock_,
                .icon = icon.pixels,
                .icon_width = icon.width});
  if (by_the_clock_)
    speaker_.emplace([&mixer = game_.sound.mixer](std::span<float> out) { mixer.mix(out); });
}

void GameLoop::keep_up_sound_and_saves(bool is_silent) {
  if (speaker_) {
    // Sound effects are dropped while nothing can be heard, or they would all play at once later.
    speaker_->set_paused(is_silent);
    game_.sound.audible = speaker_->is_playing();
    game_.sound.update();
  }
  if (save_sync_) save_sync_->update(false);
}

bool GameLoop::play_frame() {
  const WindowNews news = poll(live());
  const double start = platform::seconds_now();
  const FrameClock::Frame due =
      by_the_clock_ ? clock_.at(start) : clock_.pretending(flags_.hz.value_or(ticks_per_second));
  keep_up_sound_and_saves(game_.director.held_still() || news.lost_focus);
  // A game that is losing the focus may get no other frame, so it gets at least one tick to save
  // in.
  for (int i = 0; i < std::max(due.ticks, news.lost_focus ? 1 : 0) && !is_over(); ++i) tick(i == 0);
  if (save_sync_ && news.lost_focus) save_sync_->update(true);
  work_seconds_ += platform::seconds_now() - start;
  if (live() && pending_.empty())
    keyboard_.tell(*screen_.window(), game_.director.top().controls.typing(), viewport());
  if (news.is_closing || is_over()) return false;
  // A headless run draws only when `--hz` or `--debug` asks for frames.
  if (!flags_.headless || flags_.hz || flags_.debug)
    screen_.draw(due.between, platform::seconds_now() - start);
  return true;
}

bool GameLoop::show_paused(std::optional<std::int64_t> last) {
  pending_.clear();
  if (poll(false).is_closing) return false;
  clock_.at(platform::seconds_now());  // Time spent paused must not become ticks later.
  keep_up_sound_and_saves(true);
  if (last) screen_.show_timeline({{game_.director.ticks, *last}});
  screen_.draw(1);
  return true;
}

GameLoop::WindowNews GameLoop::poll(bool takes_input) {
  using Type = platform::Event::Type;
  const auto moves_typing = [](const Input& input) {
    return input.type == Input::key_down &&
           platform::moves_typing(static_cast<Key>(input.values[0]));
  };
  WindowNews news;
  platform::Window* window = screen_.window();
  // After a key that moves the typing to another field, polling waits until that key has had its
  // tick.
  if (!window || std::any_of(pending_.begin(), pending_.end(), moves_typing)) return news;
  events_.clear();
  window->poll(events_);
  if (takes_input) {
    if (!flags_.is_pane) notice_turning(window->pixels());
    if (view() != view_) pending_.push_back(view_ = view());
    if (platform::today() != game_.director.input.today)
      pending_.push_back({Input::day, {platform::today()}});
    tell_of_pads(window->pads(), true);
  }
  const Transform to_design = screen_.viewport().from_window(window->pixels());
  for (platform::Event& event : events_) {
    if (event.type == Type::context_lost || event.type == Type::context_restored) {
      screen_.set_context_lost(event.type == Type::context_lost);
    }
    if (event.type == Type::axis)
      tilts_.at(static_cast<std::size_t>(event.pad)).at(static_cast<std::size_t>(event.id)) =
          event.value;
    news.is_closing = news.is_closing || event.type == Type::quit;
    if (event.type == Type::quit) event.type = Type::focus_lost;
    if ((filter_ && filter_(event)) || !takes_input) continue;
    const auto input = Input::of(event, to_design);
    if (!input) continue;
    pending_.push_back(*input);
    // A pad that is used is connected, even if it has gone again by the end of the frame.
    if (const auto pad = input->pad_used()) pads_.set(static_cast<std::size_t>(*pad));
    if (event.type == Type::edit) keyboard_.hear(event.edit);
    news.lost_focus = news.lost_focus || event.type == Type::focus_lost;
  }
  if (takes_input) tell_of_pads(window->pads(), false);
  return news;
}

void GameLoop::tell_of_pads(std::bitset<most_pads> connected, bool have_come) {
  for (std::size_t pad = 0; pad < pads_.size(); ++pad) {
    if (connected[pad] != have_come || pads_[pad] == have_come) continue;
    pads_[pad] = have_come;
    tilts_.at(pad) = {};
    pending_.push_back({Input::pad, {static_cast<int>(pad), have_come ? 1 : 0}});
  }
}

// Takes the focus from a game in play when the screen rotates, which pauses it. A rotation changes
// both sides of the window, whereas an on-screen keyboard or a dragged edge changes only one.
void GameLoop::notice_turning(Vec2 pixels) {
  const Vec2 before = std::exchange(pixels_, pixels);
  const bool has_turned = (before.x - before.y) * (pixels.x - pixels.y) < 0 &&
                          (pixels.x - before.x) * (pixels.y - before.y) < 0;
  const Director& director = game_.director;
  if (!has_turned || !director.input.focused || !director.top().pauses_on_turn ||
      director.top().controls.is_menu())
    return;
  pending_.push_back({Input::focus, {0}});
  is_turning_ = true;
}

// Shows the pause notice after the engine has taken the focus from the game. If the game has opened
// its own menu, or does not pause without focus, it gets the focus back instead.
void GameLoop::show_pause(bool offers_restart) {
  if (game_.director.top().controls.is_menu() || !game_.def.pause_without_focus)
    return pending_.push_back({Input::focus, {1}});
  const Phrases& phrases = game_.phrases;
  platform::show_pause_notice(phrases.translate("Paused. Tap to play on."),
                              offers_restart ? phrases.translate("Start again") : "");
}

void GameLoop::tick(bool first_of_frame) {
  Jobs& jobs = game_.director.top().jobs;
  if (live() && first_of_frame) jobs.work(platform::seconds_now, pending_);
  if (!live() && !recorder_.playing()) jobs.work({}, pending_);
  if (const Value news = save_sync_ ? save_sync_->take_news() : Value{}; !news.is_null())
    pending_.push_back(Input::heard(news));
  std::vector<Input> unheard;
  game_.host->collect(live() ? pending_ : unheard);
  if (live()) game_.director.bridge.drop_unwanted(pending_);
  double_taps_.filter(game_.director, pending_);
  recorder_.feed(pending_);
  game_.director.tick(pending_);
  store_saves();
  pending_.clear();
  recorder_.check();
  screen_.save_captures();
  const auto back = std::exchange(game_.director.back, {});
  if (live() && back) platform::answer_back(back == Director::Back::leaves);
  if (std::exchange(is_turning_, false) || (live() && back == Director::Back::paused)) show_pause();
  run_system_requests();
  ask_host();
}

void GameLoop::ask_host() {
  for (const Question& question : game_.director.bridge.take_questions()) {
    if (!live()) {
      if (!recorder_.playing())
        pending_.push_back(Input::refused(question.id, "a run with no player has no host"));
    } else if (!game_.host->offer(question)) {
      screen_.window()->run({.kind = platform::SystemRequest::ask,
                             .contents = to_json(question.value),
                             .name = question.name,
                             .id = question.id});
    }
  }
}

void GameLoop::run_system_requests() {
  if (game_.wants_tilt && !std::exchange(is_watching_tilt_, true))
    game_.requests.push_back({platform::SystemRequest::watch_tilt});
  for (platform::SystemRequest& request : std::exchange(game_.requests, {})) {
    if (live()) {
      const bool is_pictured = platform::shares_pictures() &&
                               game_.director.top().tree.pictures.defined(request.picture);
      request.picture =
          is_pictured ? encode_png(screen_.capture_image(request.picture), false) : "";
      screen_.window()->run(request);
    } else if (!recorder_.playing() && request.kind < platform::SystemRequest::full_screen) {
      pending_.push_back({Input::shared, {static_cast<int>(Shared::failed)}});
    }
  }
}

bool GameLoop::finish() {
  if (save_sync_) save_sync_->flush();
  recorder_.write(game_.hash());
  if (flags_.screenshot) {
    write_picture(*flags_.screenshot, screen_.capture(), screenshot_kind);
  } else if (flags_.json) {
    screen_.draw(1);
  }
  if (flags_.json) std::puts(report().c_str());
  return !recorder_.diverged();
}

}  // namespace tumble
