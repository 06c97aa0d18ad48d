// The engine's side of the playground. web/playground/sandbox/worker.js gives the commands, and
// receives the news.
#include "cli/player/playground.hpp"

#include <tumble/data/json.hpp>

#include "app/game_loop.hpp"
#include "core/utf8.hpp"
#include "lua/vm.hpp"
#include "platform/web/host.hpp"

namespace tumble::cli {
namespace {

using lua::detail::Vm;

/// A phone's browser closes a tab that takes much more memory.
constexpr std::size_t most_script_memory = std::size_t{256} << 20U;
constexpr std::size_t longest_message = 2000;
/// Catching up stops this often, to hear of a newer edit.
constexpr double slice_seconds = 0.05;
/// Once catching up has taken this long, the game is drawn on its way. Any ticks after the player's
/// last input are then left out, so that a game that has been left running still shows an edit
/// soon.
constexpr double prompt_seconds = 0.2;

void tell_editor(const Value& news) { tumble_tell_editor(to_json(news).c_str()); }

std::string shortened(std::string_view text) {
  return utf8::repaired(text.substr(0, longest_message));
}

std::int64_t last_tick_of_play(const Replay& replay) {
  const auto is_play = [](const Replay::Stamped& each) {
    const Input::Type type = each.input.type;
    return type != Input::move && type != Input::focus && type != Input::view;
  };
  const auto last = std::find_if(replay.inputs.rbegin(), replay.inputs.rend(), is_play);
  return last == replay.inputs.rend() ? 0 : last->tick;
}

class Playground {
 public:
  void frame() {
    // A load may take seconds, so the editor hears how each one went before the next begins.
    has_loaded_ = false;
    for (int size = 0; !has_loaded_ && (size = tumble_next_command()) >= 0;) {
      const Value command = parse_json(platform::take_parcel(size), "a command");
      guarded([&] { obey(command); });
    }
    guarded([this] { advance(); });
    const std::int64_t tick = !loop_ ? stopped_at_ : is_playing() ? ticks() : place_;
    tell_editor({{"news", "status"},
                 {"state", !loop_            ? "stopped"
                           : is_catching_up_ ? "catching_up"
                           : is_paused_      ? "paused"
                                             : "playing"},
                 {"tick", tick},
                 {"last", is_playing() || !past_ ? tick : past_->ticks},
                 {"size", Value::List{size_.x, size_.y}},
                 {"error", error_}});
  }

  std::string report() const { return loop_ ? loop_->report() : "null"; }

 private:
  bool is_playing() const { return loop_ && !is_catching_up_ && !is_paused_; }
  std::int64_t ticks() const { return vm_->game->ticks(); }

  template <class Work>
  void guarded(const Work& work) {
    try {
      work();
    } catch (const std::bad_alloc&) {
      stop("the game has run out of memory");
    } catch (const std::exception& error) {
      stop(shortened(error.what()));
    }
  }

  void stop(std::string why) {
    remember();
    stopped_at_ = vm_ ? ticks() : 0;
    loop_.reset();
    vm_.reset();
    error_ = std::move(why);
  }

  /// Keeps the input so far. Only live play changes it, so a replay that fails does not cut it
  /// short.
  void remember() {
    if (!is_playing()) return;
    past_ = loop_->recording();
    place_ = past_->ticks;
  }

  void obey(const Value& command) {
    const std::string& name = command["name"].text();
    remember();
    if (name == "overlay") {
      shows_overlay_ = command["shown"].boolean();
      if (loop_) loop_->show_overlay(shows_overlay_);
    } else if (name == "reload" || name == "restart") {
      platform::forget_shipped_paths();
      load(name == "restart");
    } else if (name == "pause" || name == "seek") {
      is_paused_ = true;
      if (!past_) return;
      place_ = std::clamp<std::int64_t>(command["tick"].integer(static_cast<int>(place_)), 0,
                                        past_->ticks);
      loop_&& place_ >= ticks() ? begin_catching_up() : load(false);
    } else if (name == "resume" && std::exchange(is_paused_, false) && loop_) {
      begin_catching_up();
    }
  }

  /// Makes the game from the files as they are now. If they do not load, as is usual in the middle
  /// of typing, the game before them goes on.
  void load(bool is_fresh) {
    has_loaded_ = true;
    tell_editor({{"news", "restart"}});
    const auto print = [](std::string_view line) {
      tell_editor({{"news", "print"}, {"line", shortened(line)}});
    };
    Vm::Unique next = Vm::open({.on_print = print, .most_memory = most_script_memory});
    try {
      next->load_game("main.lua");
    } catch (const Error& error) {
      error_ = shortened(error.what());
      if (loop_) place_ = is_catching_up_ ? std::max(place_, ticks()) : ticks();
      return;
    }
    loop_.reset();
    tumble_stop_typing();
    vm_ = std::move(next);
    error_.clear();
    if (is_fresh) {
      past_.reset();
      place_ = 0;
      is_paused_ = false;
    }
    GameState& game = GameState::of(*vm_->game);
    size_ = game.def.size;
    Flags flags = parse_flags({}, game.def, game.options, game.commands, "");
    flags.is_remembered = true;
    flags.is_pane = true;
    flags.debug = shows_overlay_;
    begin_catching_up();
    loop_ = std::make_unique<GameLoop>(game, std::move(flags), platform::Launch{.may_save = false},
                                       display_);
    loop_->start(past_ ? &*past_ : nullptr);
    if (!past_) past_ = loop_->recording();
  }

  void begin_catching_up() {
    is_catching_up_ = true;
    began_at_ = platform::seconds_now();
  }

  void advance() {
    if (loop_ && is_catching_up_) catch_up(past_.value());
    if (!loop_) return;
    if (is_playing()) {
      if (!loop_->play_frame()) stop("");
    } else if (!is_catching_up_ || platform::seconds_now() > began_at_ + prompt_seconds) {
      loop_->show_paused({});
    }
  }

  void catch_up(const Replay& past) {
    const double end = platform::seconds_now() + slice_seconds;
    const std::int64_t needed = is_paused_ ? place_ : last_tick_of_play(past);
    while (ticks() < place_) {
      const double now = platform::seconds_now();
      if (ticks() >= needed && now > began_at_ + prompt_seconds) break;
      if (now > end) return;
      loop_->fast_forward(past, ticks() + 1);
    }
    is_catching_up_ = false;
    if (!is_paused_) loop_->hand_to_player(true);
  }

  std::shared_ptr<Display> display_ = std::make_shared<Display>();
  Vm::Unique vm_;
  /// This is null after an error, or once the game has quit.
  std::unique_ptr<GameLoop> loop_;
  /// The input so far, and the tick that the maker is looking at.
  std::optional<Replay> past_;
  std::int64_t place_ = 0;
  std::int64_t stopped_at_ = 0;
  bool has_loaded_ = false;
  bool is_paused_ = false;
  bool is_catching_up_ = false;
  double began_at_ = 0;
  bool shows_overlay_ = false;
  Vec2 size_;
  std::string error_;
};

}  // namespace

bool is_in_playground() { return tumble_has_editor(); }

int run_playground() {
  Playground playground;
  const auto frame = [&playground]() -> std::optional<int> {
    playground.frame();
    return std::nullopt;
  };
  return platform::run_loop({frame, [&playground] { return playground.report(); }, {}});
}

}  // namespace tumble::cli
