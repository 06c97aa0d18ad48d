#include "lua/session.hpp"

#include <cstdio>

#include <tumble/data/json.hpp>

#include "app/error_screen.hpp"
#include "core/names.hpp"
#include "lua/file_watch.hpp"

namespace tumble::lua {
namespace {

using detail::Project;
using detail::Vm;
using Type = platform::Event::Type;

constexpr const char* maker_advice =
    "Save a fix, and the game starts again.\nF5 replays your input · F7 goes back · Ctrl+C copies "
    "this";

/// A script's game, and its run.
struct Instance {
  explicit Instance(const Project& project) : vm(Vm::open(project)) {}

  GameState& load(const std::string& script) const { return GameState::of(vm->load_game(script)); }

  Vm::Unique vm;
  std::optional<Run> run;
};

class Session {
 public:
  Session(Project project, std::string script, platform::Launch launch)
      : project_(std::move(project)), script_(std::move(script)), launch_(std::move(launch)) {
    if (has_player())
      project_.on_read = [this](const std::string& path) {
        watch_.add({{path, platform::stamp_of(path)}});
      };
  }

  /// Gives the exit status if it is over already.
  std::optional<int> start() { return restart(std::nullopt); }

  std::optional<int> frame() {
    const std::optional<int> status = error_ ? error_->run.frame() : game_->run->frame();
    if (status && error_) return error_->wants_restart ? reload(false) : check_failed;
    if (status && !game_->run->error().empty()) return fail(game_->run->error(), *status);
    if (status) return status;
    if (watch_.is_due()) notice_changes();
    if (const auto wish = std::exchange(wish_, nullptr)) return wish();
    if (is_paused_ && !error_) scrub();
    return std::nullopt;
  }

  std::string report() const { return error_ || !game_->run ? "null" : game_->run->report(); }

 private:
  /// With `until`, it plays the past that far first.
  std::optional<int> restart(std::optional<std::int64_t> until) {
    error_.reset();
    game_.reset();
    game_.emplace(project_);
    GameState* game = nullptr;
    try {
      game = &game_->load(script_);
    } catch (const Error& error) {
      return fail(error.what(), complain(error));
    }
    if (const auto status = run_command(launch_.arguments, game->def, game->commands))
      return status;
    Flags flags = parse_flags(launch_.arguments, game->def, game->options, game->commands,
                              game->identity ? game->identity->version : "");
    if (!flags.answer.empty()) return std::fputs(flags.answer.c_str(), stdout) < 0 ? 2 : 0;
    flags.is_remembered = has_player();
    shows_overlay_ = shows_overlay_.value_or(flags.debug);
    flags.debug = shows_overlay_ == true;
    Run& run = game_->run.emplace(*game, std::move(flags), display_);
    if (has_player()) run.intercept = [this](const platform::Event& event) { return hear(event); };
    auto status = run.start(launch_, until ? &past_ : nullptr);
    if (!status && until) status = run.catch_up(past_, *until);
    if (status) return fail(run.error(), *status);
    if (until) set_paused(is_paused_);
    watch_files();
    return std::nullopt;
  }

  bool has_player() const {
    const auto& words = launch_.arguments;
    const auto is_batch = [](std::string_view word) {
      word = word.substr(0, word.find('='));
      return word == "--headless" || word == "--ticks" || word == "--replay" || word == "--help" ||
             word == "--version";
    };
    // Only the first word can be a command. A later one may be a flag's value.
    const std::string first = words.empty() ? "" : words[0];
    const bool is_command =
        first == "verify" || first == "solve" || first == "share" || first == "unpack";
    return !is_command && std::none_of(words.begin(), words.end(), is_batch);
  }

  std::optional<int> fail(std::string message, int status) {
    if (!has_player()) return status;
    remember();
    watch_files();
    game_->run.reset();
    try {
      error_.emplace(std::move(message), maker_advice, display_, launch_);
    } catch (const InputError&) {
      return status;  // There is no display, and the error has been printed.
    }
    error_->run.intercept = [this](const platform::Event& event) { return hear(event); };
    return std::nullopt;
  }

  void watch_files() {
    watch_.add(game_->vm->finder.paths_read());
    if (game_->vm->game) watch_.add(GameState::of(*game_->vm->game).cache.finder.paths_read());
  }

  void notice_changes() {
    watch_files();
    const std::vector<std::string> changed = watch_.changes();
    if (changed.empty()) return;
    const bool is_code = std::any_of(changed.begin(), changed.end(), [](const std::string& path) {
      return lowercase(path).ends_with(".lua");
    });
    std::fprintf(stderr, "%s has changed\n", changed[0].c_str());
    wish_ = [this, is_code] { return reload(!is_code || follows_ || is_paused_); };
  }

  /// The input so far is kept through a restart, until there has been more.
  void remember() {
    if (!game_->run || !game_->run->has_started() || is_paused_) return;
    const Replay& now = game_->run->recording();
    // A replay that failed part of the way must not cut short what it was replaying.
    if (game_->run->is_catching_up() || (!has_play(now) && has_play(past_))) return;
    past_ = now;
    has_past_ = true;
  }

  std::optional<int> reload(bool replays) {
    remember();
    is_paused_ = is_paused_ && replays;
    return restart(replays && has_past_ ? std::optional{is_paused_ ? place_ : past_.ticks}
                                        : std::nullopt);
  }

  void set_paused(bool paused) {
    Run& run = *game_->run;
    is_paused_ = paused;
    place_ = game_->vm->game->ticks();
    paused ? run.hold(place_, past_.ticks) : run.go_on(is_focused_);
  }

  void pause() {
    if (is_paused_ || error_) return;
    past_ = game_->run->recording();
    has_past_ = true;
    set_paused(true);
  }

  void go_to(std::int64_t tick) {
    wish_ = [this, tick = std::max<std::int64_t>(0, tick)]() -> std::optional<int> {
      if (error_ || tick < place_) return restart(tick);
      // Past the end of what was played, it goes on with no input.
      past_.ticks = std::max(past_.ticks, tick);
      if (const auto status = game_->run->catch_up(past_, tick))
        return fail(game_->run->error(), *status);
      set_paused(true);
      return std::nullopt;
    };
  }

  /// A key that is held repeats.
  void scrub() {
    constexpr double delay = 0.35;
    if (way_ != 0 && platform::seconds_now() > pressed_at_ + delay) go_to(place_ + way_);
  }

  bool hear(const platform::Event& event) {
    if (event.type == Type::focus_lost || event.type == Type::focus_gained)
      is_focused_ = event.type == Type::focus_gained;
    if (event.type == Type::key_down || event.type == Type::key_up)
      return hear_key(static_cast<Key>(event.id), event.type == Type::key_down);
    if (event.type == Type::pointer_up) is_dragging_ = false;
    if (!is_paused_ || error_) return false;
    if (event.type == Type::pointer_down) is_dragging_ = event.at.y > 1 - Overlay::timeline_share;
    if (is_dragging_ && (event.type == Type::pointer_down || event.type == Type::pointer_move))
      go_to(std::llround(std::clamp(event.at.x, 0.0F, 1.0F) * static_cast<double>(past_.ticks)));
    return false;
  }

  bool hear_key(Key key, bool down) {
    if (key == Key::shift) is_shifted_ = down;
    if (key != Key::f1 && (key < Key::f4 || key > Key::f8)) return false;
    way_ = 0;
    if (!down) return true;
    if (key == Key::f4 || key == Key::f5) {
      follows_ = key == Key::f5;
      wish_ = [this] { return reload(follows_); };
    } else if (key == Key::f1 && !error_) {
      shows_overlay_ = shows_overlay_ != true;
      game_->run->show_overlay(shows_overlay_ == true);
    } else if (key == Key::f6 && !error_) {
      is_paused_ ? set_paused(false) : pause();
    } else if (key >= Key::f7) {
      step(key == Key::f7 ? -1 : 1);
    }
    return true;
  }

  /// From an error too, to see what led to it.
  void step(int way) {
    if (error_ && (!has_past_ || way > 0)) return;
    if (error_ && !std::exchange(is_paused_, true)) place_ = past_.ticks;
    pause();
    way_ = way * (is_shifted_ ? ticks_per_second : 1);
    pressed_at_ = platform::seconds_now();
    go_to(place_ + way_);
  }

  Project project_;
  std::string script_;
  platform::Launch launch_;
  std::shared_ptr<Display> display_ = std::make_shared<Display>();
  std::optional<Instance> game_;
  std::optional<ErrorScreen> error_;
  FileWatch watch_;
  /// What is to be done once the frame is over.
  std::function<std::optional<int>()> wish_;
  Replay past_;
  bool has_past_ = false;
  /// Whether a change to a script replays the past too.
  bool follows_ = false;
  bool is_paused_ = false;
  /// The tick that it is paused at.
  std::int64_t place_ = 0;
  int way_ = 0;
  double pressed_at_ = 0;
  bool is_shifted_ = false;
  bool is_dragging_ = false;
  bool is_focused_ = true;
  std::optional<bool> shows_overlay_;
};

/// The second run draws its frames and collects garbage eagerly, neither of which may matter.
int check_determinism(const Project& project, const std::string& script,
                      const platform::Launch& launch) {
  std::array<Instance, 2> both{Instance{project}, Instance{project}};
  std::array<GameState*, 2> games{};
  both[1].vm->collect_eagerly();
  for (std::size_t i = 0; i < both.size(); ++i) {
    GameState& game = *(games.at(i) = &both.at(i).load(script));
    Flags flags = parse_flags(launch.arguments, game.def, game.options, game.commands);
    flags.headless = true;
    flags.hz = i == 0 ? std::nullopt : std::optional{ticks_per_second};
    if (i == 1) {
      flags.json = false;
      flags.record.reset();
      flags.screenshot.reset();
    }
    if (const auto status = both.at(i).run.emplace(game, std::move(flags)).start(launch))
      return *status;
  }
  for (std::optional<int> status; games[0]->hash() == games[1]->hash();) {
    if (status == 0)
      std::fprintf(
          stderr, "%s\n",
          formatted("two runs of {} ticks are the same", games[0]->director.ticks).c_str());
    if (status) return *status;
    for (Instance& each : both)
      status = std::max(status, each.run->frame());  // NOLINT(bugprone-unchecked-optional-access)
  }
  const std::array states{to_json(games[0]->whole_summary()), to_json(games[1]->whole_summary())};
  throw Error(
      "two runs first differ at tick {}, in {}", games[0]->director.ticks,
      states[0] != states[1] ? formatted("game.state:\n  {:.500}\n  {:.500}", states[0], states[1])
      : games[0]->random.state() != games[1]->random.state() ? "how much chance they have used"
                                                             : "their nodes or bodies");
}

}  // namespace

int run_script(const Project& project, const std::string& script, platform::Launch launch) {
  std::optional<Session> session;
  try {
    if (std::erase(launch.arguments, "--check-determinism") > 0)
      return check_determinism(project, script, launch);
    if (const auto status = session.emplace(project, script, std::move(launch)).start())
      return *status;
  } catch (const std::exception& error) {
    return complain(error);
  }
  return run_frames([&session] { return session->frame(); },
                    [&session] { return session->report(); });
}

}  // namespace tumble::lua
