#include <lauxlib.h>

#include "app/project_info.hpp"
#include "core/names.hpp"
#include "lua/bind/bind.hpp"
#include "lua/objects.hpp"
#include "lua/saved.hpp"
#include "lua/values.hpp"
#include "platform/key_table.hpp"

namespace tumble::lua::detail {
namespace {

constexpr const char* state_table = "state";

std::shared_ptr<Game> make_game(const Slot& given) {
  Vm& vm = given.vm;
  if (vm.is_for_rules) throw Error("rules must load alone, and so cannot make a game");
  if (vm.game) throw Error("there is already a game; a script can have only one");
  std::optional<ProjectInfo> project;
  if (const auto file = vm.finder.find(project_file))
    project = project_info_of(open_project_file(vm.finder.read(*file).view(), file->path));
  GameDef def{.title = project ? project->name : game_name_of(vm.project.folder, vm.script),
              .id = project ? project->id : ""};
  if (given.kind() != Slot::Kind::nil) read_into(given, def);
  if (!is_absolute(def.assets) && !vm.project.folder.empty())
    def.assets = tidy_path(vm.project.folder + "/" + def.assets);
  vm.own_game = std::make_unique<Game>(def, std::move(project));
  vm.game = vm.own_game.get();
  share_state(vm);
  return borrowed(*vm.game);
}

void define_scene(Game& game, const std::string& name, const Slot& build) {
  build.vm.binding.owner = std::make_shared<Owner>();  // What it waits for ends with its scene.
  game.scene(name, [function = build.function()](Scene& scene) {
    function.call(pusher_of(scene, arguments_of(scene)), {});
  });
}

/// Whether a value is a transition and not a scene's arguments. A table is one if it has a kind of
/// transition, by name or as its first item, and nothing else but `seconds`.
bool is_transition(const Slot& value) {
  if (value.kind() != Slot::Kind::table) return value.kind() == Slot::Kind::text;
  const std::vector<std::string>& kinds = value.vm.bound_type(id_of<Transition::Kind>()).choices;
  int known_keys = 0;
  bool has_kind = false;
  const auto count_kind = [&](const Slot& kind) {
    if (kind.kind() != Slot::Kind::text || std::count(kinds.begin(), kinds.end(), kind.text()) == 0)
      return;
    has_kind = true;
    ++known_keys;
  };
  const auto count_seconds = [&](const Slot& seconds) {
    known_keys += seconds.kind() == Slot::Kind::nil ? 0 : 1;
  };
  value.with("kind", count_kind);
  value.with(1, count_kind);
  value.with("seconds", count_seconds);
  value.with(2, count_seconds);
  lua_State* thread = state_of(value);
  for (lua_pushnil(thread); lua_next(thread, value.index) != 0; lua_pop(thread, 1)) --known_keys;
  return has_kind && known_keys == 0;
}

/// `go` and `push` take arguments, a transition, or both in either order.
template <bool replaces>
void switch_scene(Game& game, std::string_view scene, const Slot& second, const Slot& third) {
  const bool is_swapped = is_transition(second) && !is_transition(third);
  Slot arguments = is_swapped ? third : second;
  Slot transition = is_swapped ? second : third;
  arguments.name = "arguments";
  transition.name = "transition";
  const Transition way =
      transition.kind() == Slot::Kind::nil ? Transition{} : Convert<Transition>::get(transition);
  ScriptValue given;
  if (arguments.kind() != Slot::Kind::nil) {
    if (arguments.kind() != Slot::Kind::table) arguments.refuse("a table");
    given = std::make_shared<Reference>(arguments.vm, state_of(arguments), arguments.index);
  }
  replaces ? game.go(scene, given, way) : game.push(scene, given, way);
}

Connection hook(Game& game, Hook when, const Function& callback) {
  const bool is_of_frames = when >= Hook::before_draw;
  return game.on(when, [callback, is_of_frames] {
    is_of_frames ? callback.call_while_drawing([](const Stack& /*stack*/) { return 0; })
                 : call<void>(callback);
  });
}

void set_state(Game& /*game*/, const Slot& table) {
  if (table.kind() != Slot::Kind::table) table.refuse("a table");
  lua_pushvalue(state_of(table), table.index);
  lua_setfield(state_of(table), LUA_REGISTRYINDEX, state_table);
}

void save_value(Game& game, SaveKey key, Saved saved) {
  game.save(key.text, std::move(saved.value));
}

void bind_choices(Api& api) {
  std::vector<std::string> keys;
  keys.reserve(platform::key_count);
  for (int key = 0; key < platform::key_count; ++key)
    keys.emplace_back(platform::name_of(static_cast<Key>(key)));
  api.choice<Key>("Key", keys, "By its place on a US keyboard, or a button on any gamepad")
      .choice<Axis>("Axis",
                    {"left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger"})
      .choice<Fit>("Fit",
                   {"show_all", "expand", "no_border", "exact_fit", "fixed_width", "fixed_height",
                    "fill_all"},
                   "How the design size meets a screen of another shape")
      .choice<Hook>("Hook",
                    {"before_update", "after_update", "before_draw", "after_visit", "after_draw"},
                    "The last three depend on the display, so they should change nothing")
      .choice<Shared>("Shared", {"sent", "copied", "cancelled", "failed"})
      .choice<Transition::Kind>(
          "TransitionKind", {"cut", "fade", "slide_left", "slide_right", "slide_up", "slide_down"});
}

void bind_game_defs(Api& api) {
  api.record<GameDef>("GameDef")
      .option("title", &GameDef::title,
              "Unset means the name in `tumble.json`, or of the project's folder or file")
      .option("id", &GameDef::id,
              "Names its saves and replays, so keep it for good. Unset means the one in "
              "`tumble.json`, or the title")
      .option("version", &GameDef::version,
              "Raise it when the game changes, so that old replays warn")
      .option("size", &GameDef::size,
              "The design size (750 by 1334), in which all places are given")
      .option("fit", &GameDef::fit)
      .option("window_size", &GameDef::window_size)
      .option("background", &GameDef::background)
      .option("gravity", &GameDef::gravity, "In px/s²; { 0, -980 } feels like Earth's")
      .option("pixels_per_metre", &GameDef::pixels_per_metre)
      .option("assets", &GameDef::assets, "Their folder, from the project's")
      .option("densities", &GameDef::densities)
      .option("textures", &GameDef::textures)
      .option("pause_without_focus", &GameDef::pause_without_focus);
  Type<Transition> transition = positional(api.record<Transition>("Transition"));
  transition.option("kind", &Transition::kind).option("seconds", &Transition::seconds);
  transition.bound().shorthand = transition.bound().members.front();
  api.record<Preferences>("Preferences")
      .field("language", &Preferences::language, "A tag, such as `en`, `pt-BR` or `zh-CN`")
      .field("reduced_motion", &Preferences::reduced_motion, "Only browsers tell")
      .field("has_full_screen", &Preferences::has_full_screen);
  api.record<ShareDef>("ShareDef")
      .option("title", &ShareDef::title)
      .option("camera_image", &ShareDef::camera_image,
              "The name of a camera's image, for systems that share a picture");
  api.record<OptionDef>("OptionDef")
      .option("name", &OptionDef::name, "`--level`, or without dashes for a word that stands alone")
      .option("value", &OptionDef::value, "What follows it, for `--help`")
      .option("help", &OptionDef::help);
  api.object<Connection>("Connection", "A way to stop a callback, timer or action early")
      .method("cancel()", &Connection::cancel)
      .property("active", &Connection::active);
}

}  // namespace

void share_state(Vm& vm) {
  lua_newtable(vm.scratch);
  lua_setfield(vm.scratch, LUA_REGISTRYINDEX, state_table);
  vm.game->set_state_source([weak = vm.weak_from_this()] {
    const std::shared_ptr<Vm> shared = weak.lock();
    if (!shared || !shared->scratch) return Value{};
    lua_State* scratch = shared->scratch;
    const std::shared_ptr<void> clear{nullptr,
                                      [scratch](void* /*nothing*/) { lua_settop(scratch, 0); }};
    lua_getfield(scratch, LUA_REGISTRYINDEX, state_table);
    return summary_of({*shared, scratch, lua_gettop(scratch), "game.state"});
  });
}

void bind_game(Api& api) {
  api.function("tumble.game(def: GameDef?)", make_game,
               "Makes the game, which runs once the script has ended");
  const auto state = [](Game& /*game*/) {
    return Pushed{
        [](const Stack& stack) { lua_getfield(state_of(stack), LUA_REGISTRYINDEX, state_table); }};
  };
  api.object<Game>(
         "Game",
         "Chance, the screen, arguments and saves are ready once it runs: in `on_start` or a scene")
      .method("scene(name, build: fun(scene: Scene, arguments: table))", define_scene,
              "Says how to build a scene, afresh each time. The first scene starts the game")
      .method("go(scene, arguments?: table|TransitionLike, transition?: TransitionLike)",
              switch_scene<true>,
              "Replaces the stack of scenes at the end of the tick. The new scene's function gets "
              "the `arguments`")
      .method("push(scene, arguments?: table|TransitionLike, transition?: TransitionLike)",
              switch_scene<false>,
              "Covers the top scene with a new one, which gets the `arguments`")
      .method("pop(transition?)", &Game::pop, "Popping the last scene quits")
      .method("quit()", &Game::quit)
      .method("on_start(callback)", &Game::on_start, "It may choose the first scene with `go`")
      .method("on(hook, callback)", hook)
      .property("state: table<string, any>", state, set_state,
                "The game's own summary, which `--json` prints and the hash covers")
      .property("summary: table<string, any>", &Game::summary,
                "A copy of that, with what a puzzle's screens add")
      .property("ticks", &Game::ticks)
      .property("today", &Game::today,
                "Days since 1970 began in UTC; 0 in a run that has no player")
      .property(
          "random", [](Game& game) { return borrowed(game.random()); },
          "The same chance as `math.random`")
      .property("audio", [](Game& game) { return borrowed(game.audio()); })
      .property("assets", [](Game& game) { return borrowed(game.assets()); })
      .property("visible", &Game::visible, "The part of design space that is on the screen")
      .property("safe_area", &Game::safe_area, "The part of that which no notch covers")
      .method("held(key)", &Game::held)
      .method("axis(axis)", &Game::axis, "A stick from -1 to 1, or a trigger from 0 to 1")
      .property("preferences", &Game::preferences,
                "What the player's system says as the game starts")
      .method("toggle_full_screen()", &Game::toggle_full_screen,
              "As F11 does. Browsers allow it only just after a tap or key")
      .method("set_phrases(phrases)", &Game::set_phrases,
              "From now on, labels and controls show this table's translation of their text")
      .method("translate(text)", &Game::translate, "As a label would show it")
      .method("option(def)", &Game::option, "Adds to the command line")
      .method("argument(name)", &Game::argument, "What was given for an option")
      .method("read_text(path)", &Game::read_text,
              "A file of the player's. A recording keeps a copy")
      .property("link", &Game::link, "The page's address, or what was last pasted or dropped")
      .method("on_link(callback: fun(link: string))", &Game::on_link)
      .method("share(text, def?)", &Game::share, "Offers the share sheet, or else copies")
      .method("copy(text)", &Game::copy, "Puts text on the clipboard")
      .method("download(name, contents)", &Game::download,
              "Puts a file among the player's downloads")
      .method("download_picture(name, camera_image?)", &Game::download_picture,
              "Downloads a PNG of the screen after this tick")
      .method("paste()", &Game::paste, "Asks for the clipboard's text, which comes to `on_link`")
      .method("pick_file()", &Game::pick_file,
              "Lets the player pick a text file, whose text comes to `on_link`")
      .method("on_shared(callback: fun(result: Shared))", &Game::on_shared)
      .method("capture(path, camera_image?)", &Game::capture, "Saves a PNG after this tick")
      .method("saved(key)", [](Game& game, std::string_view key) { return Saved{game.saved(key)}; })
      .method("save(key, value)", save_value,
              "Keeps a number, string, boolean or table of those between runs")
      .method("saved_keys(prefix?)", &Game::saved_keys,
              "Returns the saved keys that begin so, in order")
      .method("on_saved_elsewhere(callback: fun(key: string))", &Game::on_saved_elsewhere,
              "Called for each key that another window or tab of the game has saved");
  bind_game_defs(api);
  bind_choices(api);
}

}  // namespace tumble::lua::detail
