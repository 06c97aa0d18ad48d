#include <tumble/kit/commands.hpp>
#include <tumble/kit/puzzle.hpp>
#include <tumble/kit/workshop.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>
#include <tumble/levels/proof.hpp>
#include <tumble/lua/script.hpp>

#include "lua/bind/point_list.hpp"
#include "lua/script_object.hpp"
#include "lua/scripted_rules.hpp"

namespace tumble::lua::detail {

struct PuzzleHost {
  const kit::Workshop& workshop;
  const kit::Theme& theme;
  Callback on_leave;
  std::optional<ScriptedPuzzle> made{};
};

namespace {

struct ViewTable {};

struct Def {
  std::string rules{};
  std::string title{};
  std::vector<std::string> levels{};
  std::vector<kit::Box> boxes{};
  std::optional<Function> view{};
  std::function<void(Scene&, const LevelTable&, const Node&)> draw{};
  std::string blank{};
  std::string hero{};
  std::vector<std::string> painted{};
  Callback on_enter{};
  Callback on_leave{};
  std::string address{};
  kit::Theme theme{};
};

struct Playing {
  kit::Play& play;
  const Rules& rules;
};

/// Pushes poses whose lines are each a `PointList`.
void push_packed(const Stack& stack, std::span<const PiecePose> poses) {
  stack.table(static_cast<int>(poses.size()));
  int place = 0;
  for (const PiecePose& pose : poses) {
    push(stack, PiecePose{pose.at, pose.rotation, pose.state, pose.amount});
    if (!pose.lines.empty()) {
      std::vector<PackedPoints> lines;
      lines.reserve(pose.lines.size());
      for (const std::vector<Vec2>& line : pose.lines) lines.push_back({line});
      push(stack, lines);
      stack.set("lines");
    }
    stack.set(++place);
  }
}

class ScriptedView : public kit::View {
 public:
  ScriptedView(const Slot& table, const Rules& rules)
      : object_(table),
        rules_(rules),
        packs_lines_(object_.is_set("packs_lines")),
        only_mimes_(object_.is_set("only_mimes")) {}

  void show(std::span<const PiecePose> poses) override {
    if (packs_lines_)
      return object_.call(
          "show", pusher_of(Pushed{[poses](const Stack& stack) { push_packed(stack, poses); }}));
    object_.call("show", pusher_of(std::vector<PiecePose>{poses.begin(), poses.end()}));
  }
  bool only_mimes() const override { return only_mimes_; }
  void react(const Event& event) override { object_.call("react", pusher_of(event)); }
  void point(const Pointer& pointer, kit::Play& play) override {
    Playing playing{play, rules_};
    const Loan loan{playing};
    object_.call("point", pusher_of(pointer, loan.held));
  }
  void mime(const Move& move, int ticks) override {
    object_.call("mime", pusher_of(table_of(move, rules_), ticks));
  }

 private:
  ScriptObject object_;
  const Rules& rules_;
  bool packs_lines_;
  bool only_mimes_;
};

/// A game's rules with the kit's screens, editor and commands.
class Puzzle {
 public:
  Puzzle(Game& game, Vm& vm, Def def)
      : game_(game),
        def_(std::move(def)),
        rules_(load_rules(vm.project, def_.rules)),
        files_(read_files(vm)) {}

  /// From here on the game points to it, even if this fails half way.
  void join(const Vm& vm) {
    Game& game = game_;
    puzzle_ = std::make_unique<kit::Puzzle>(game, rules_, puzzle_def(vm.puzzle_host), def_.theme);
    workshop_ = vm.puzzle_host
                    ? std::make_unique<kit::Workshop>(vm.puzzle_host->workshop)
                    : std::make_unique<kit::Workshop>(
                          game, kit::WorkshopDef{def_.address, [this] { start(); }}, def_.theme);
    kit::WorkshopGameDef workshop_game{.title = def_.title, .levels = files_, .hero = def_.hero};
    workshop_game.draw = [this](Scene& scene, const Node& parent, const Level& level) {
      def_.draw(scene, table_of(level, rules_), parent);
    };
    workshop_game.play = [this](const kit::Trial& trial) { puzzle_->play(trial); };
    workshop_game.is_painted = [this](const Piece& piece) {
      return std::count(def_.painted.begin(), def_.painted.end(), piece.type) > 0;
    };
    if (!def_.blank.empty()) workshop_game.blank = vm.read(def_.blank);
    workshop_->add(rules_, workshop_game);
    if (vm.puzzle_host) return void(vm.puzzle_host->made.emplace(ScriptedPuzzle{rules_, *puzzle_}));
    kit::add_commands(game, {rules_}, def_.address);
    game.option({"what", "LINK|edit", "A level's link to open, or edit"});
    game.option({"subject", "FILE", "After edit: a level file"});
    game.option({"--level", "FILE", "Play a level file"});
    game.option({"--autoplay", "", "Let the proofs play"});
    game.on_start([this] { launch(); });
  }

  void start() const { files_.empty() ? workshop_->show_levels() : puzzle_->start(); }
  void edit() const { workshop_->edit(rules_.name); }
  void show_levels() const { workshop_->show_levels(); }
  void open(const std::string& link) const { workshop_->open(link); }
  std::string link(const std::string& level) const {
    return write_link(read_level(level, "the level", rules_), rules_, def_.address);
  }
  std::string unpack(const std::string& link) const {
    return write_level(read_link(link, rules_), rules_);
  }
  int stars() const { return puzzle_->stars(); }

  std::pair<std::optional<int>, std::optional<std::string>> verify(const std::string& text) const {
    const Verdict verdict =
        tumble::verify(rules_, is_like_link(text) ? read_link(text, rules_)
                                                  : read_level(text, "the level", rules_));
    if (verdict.won()) return {verdict.outcome.stars, std::nullopt};
    return {std::nullopt, verdict.reason};
  }

 private:
  std::vector<EmbeddedFile> read_files(const Vm& vm) {
    std::vector<EmbeddedFile> files;
    for (const std::string& name : def_.levels) {
      const std::string& text = texts_.emplace_back(vm.read(name));
      files.push_back({name, {reinterpret_cast<const unsigned char*>(text.data()), text.size()}});
    }
    return files;
  }

  kit::PuzzleDef puzzle_def(const PuzzleHost* host) {
    kit::PuzzleDef def{def_.title, files_, def_.boxes};
    def.view = [this](const kit::ViewDef& given) {
      std::unique_ptr<kit::View> view;
      def_.view->call(  // NOLINT(bugprone-unchecked-optional-access)
          pusher_of(given.scene, table_of(given.level, rules_), given.parent, given.is_ghost),
          [&](Slot table) {
            table.name = "what view returns";
            view = std::make_unique<ScriptedView>(table, rules_);
          });
      return view;
    };
    def.on_enter = def_.on_enter;
    def.on_leave = def_.on_leave;
    if (!host) def.aside = {"Make", [this] { show_levels(); }};
    return def;
  }

  void launch() const {
    const auto what = game_.argument("what");
    const auto file = game_.argument("--level");
    const bool autoplay = game_.argument("--autoplay").has_value();
    if (what == "edit") return workshop_->edit(game_.argument("subject").value_or(rules_.name));
    if (what) return workshop_->open(*what, autoplay);
    if (file || autoplay) return puzzle_->start({file, autoplay});
    // A game that has somewhere to leave to starts there.
    if (!workshop_->open_launch_link() && !def_.on_leave) start();
  }

  Game& game_;
  Def def_;
  Rules rules_;
  std::deque<std::string> texts_;
  std::vector<EmbeddedFile> files_;
  std::unique_ptr<kit::Puzzle> puzzle_;
  std::unique_ptr<kit::Workshop> workshop_;
};

std::shared_ptr<Puzzle> make_puzzle(const Slot& given) {
  Vm& vm = given.vm;
  Def def = Convert<Def>::get(given);
  if ((!vm.own_game && !vm.puzzle_host) || vm.game->is_running())
    throw Error("make a puzzle just after `tumble.game`, before the game runs");
  if (vm.puzzle) throw Error("a game can have only one puzzle");
  if (def.rules.empty() || !def.view || !def.draw)
    throw Error("a puzzle needs `rules`, `view` and `draw`");
  if (vm.puzzle_host)
    std::tie(def.theme, def.on_leave) = std::tie(vm.puzzle_host->theme, vm.puzzle_host->on_leave);
  if (const auto& project = vm.game->project(); project && def.address.empty())
    def.address = project->address;
  if (def.title.empty()) def.title = vm.game->def().title;
  const auto puzzle = std::make_shared<Puzzle>(*vm.game, vm, std::move(def));
  vm.puzzle = puzzle;
  puzzle->join(vm);
  return puzzle;
}

void bind_puzzle_defs(Api& api) {
  using kit::Theme;
  api.record<Def>("PuzzleDef")
      .option("rules", &Def::rules, "The name of the module that returns the `Rules`")
      .option("title", &Def::title)
      .option("levels", &Def::levels,
              "The level files, in order. Their names are the keys of the saved stars")
      .option("boxes", &Def::boxes)
      .option("view: fun(scene: Scene, level: Level, parent: Node, is_ghost: boolean): View",
              &Def::view,
              "Makes the view that shows a level in play. It is called again, with `is_ghost`, for "
              "the ghost that plays a hint")
      .option(
          "draw: fun(scene: Scene, level: Level, parent: Node)", &Def::draw,
          "Draws a level at rest, for the editor. The level may lack pieces that the rules require")
      .option("blank", &Def::blank, "The level file that a new level begins as")
      .option("hero", &Def::hero, "The type of piece that a shared level's picture is centred on")
      .option("painted", &Def::painted,
              "The types of piece that the editor paints in runs as the pointer drags")
      .option("on_enter", &Def::on_enter)
      .option("on_leave", &Def::on_leave,
              "If this is given, the game starts on its own first scene, and the choice of level "
              "has a way back that calls it")
      .option("address", &Def::address, "The game's web address, with which its links begin")
      .option("theme", &Def::theme, "The colours and sounds of the kit's own screens");
  positional(api.record<kit::Box>("Box"))
      .option("name", &kit::Box::name)
      .option("count", &kit::Box::count)
      .option("color", &kit::Box::color);
  api.record<Theme>("Theme")
      .option("ink", &Theme::ink)
      .option("paper", &Theme::paper)
      .option("star", &Theme::star)
      .option("onward", &Theme::onward)
      .option("warning", &Theme::warning)
      .option("tap_sound", &Theme::tap_sound)
      .option("star_sound", &Theme::star_sound)
      .option("win_sound", &Theme::win_sound);
  BoundType& view = api.record<ViewTable>("View").bound();
  add_option(view, "show: fun(self: View, poses: Pose[])",
             "Called on each tick to show the poses. A rewind gives earlier poses again");
  add_option(view, "point: fun(self: View, pointer: Pointer, play: Play)",
             "Called for each pointer event, to turn gestures into moves");
  add_option(view, "react: fun(self: View, event: Event)",
             "Called for each event of the attempt, to play sounds and effects");
  add_option(
      view, "mime: fun(self: View, move: Move, ticks: integer)",
      "Called on a ghost's view, to mime the gesture of a move that is this many ticks ahead");
  add_option(view, "only_mimes: boolean",
             "Whether a ghost's view needs only the moves. The kit then plays no second attempt "
             "for it, and never calls its `show`");
  add_option(view, "packs_lines: boolean",
             "Whether each of a pose's `lines` comes to `show` as a `PointList`, which is far "
             "quicker for long ones");
}

}  // namespace

void bind_puzzle(Api& api) {
  api.function(
      "tumble.puzzle(def: PuzzleDef)", make_puzzle,
      "Gives the game levels, stars, retry, rewind, hints, the editor, the solver and links");
  api.object<Puzzle>("Puzzle",
                     "A puzzle game's screens. They report `score` (stars), `outcome`, `phase`, "
                     "`level`, `levels`, `stars` and `moves` in `game.summary`")
      .method("start()", &Puzzle::start, "Goes to the first level that has not been won")
      .method("edit()", &Puzzle::edit, "Opens the editor on a new level")
      .method("show_levels()", &Puzzle::show_levels, "Opens \"My levels\"")
      .method("open(link)", &Puzzle::open, "Opens the level in a link, and checks its proof")
      .method("link(level)", &Puzzle::link, "Returns the link for a level's JSON")
      .method("unpack(link)", &Puzzle::unpack, "Returns the JSON of the level in a link")
      .property("stars", &Puzzle::stars)
      .method("verify(text)", &Puzzle::verify,
              "Plays the proof in a link or in a level's JSON. Returns the stars that it wins, or "
              "nil and the reason that it fails");
  const auto apply = [](Playing& playing, std::string type, std::vector<int> values) {
    Move move = move_of({0, std::move(type), std::move(values)}, playing.rules);
    const auto refusal = playing.play.apply(move.type, std::move(move.values));
    return refusal ? std::optional{refusal->reason} : std::nullopt;
  };
  api.object<Playing>("Play",
                      "The attempt that is being played. It is valid only inside the `point` call "
                      "that it is given to")
      .method("apply(type, values?)", apply, "Makes a move now, or returns why it is refused");
  bind_puzzle_defs(api);
}

}  // namespace tumble::lua::detail

namespace tumble::lua {

ScriptedPuzzle Script::add_puzzle(const PuzzleScriptDef& def, const kit::Workshop& workshop,
                                  const kit::Theme& theme) {
  vm_->game->embed(def.files);
  vm_->project.embedded = def.files;
  detail::PuzzleHost host{workshop, theme, def.on_leave};
  vm_->puzzle_host = &host;
  const std::shared_ptr<void> leave{nullptr,
                                    [this](void* /*nothing*/) { vm_->puzzle_host = nullptr; }};
  run(def.file);
  if (!host.made) throw Error("{}: it made no puzzle; it must call `tumble.puzzle`", def.file);
  return *host.made;
}

}  // namespace tumble::lua
