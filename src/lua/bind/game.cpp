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

std::optional<std::string> import_saved(Game& game, std::string_view text,
                                        const std::optional<Function>& merge) {
  if (!merge) return game.import_saves(text);
  return game.import_saves(text,
                           [&](const std::string& key, const Value& here, const Value& imported) {
                             return call<Saved>(*merge, key, Saved{here}, Saved{imported}).value;
                           });
}

void bind_choices(Api& api) {
  std::vector<std::string> keys;
  keys.reserve(platform::key_count);
  for (int key = 0; key < platform::key_count; ++key)
    keys.emplace_back(platform::name_of(static_cast<Key>(key)));
  api.choice<Key>("Key", keys)
      .choice<Axis>("Axis",
                    {"left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger"})
      .choice<Fit>("Fit", {"show_all", "expand", "no_border", "exact_fit", "fixed_width",
                           "fixed_height", "fill_all"})
      .choice<Hook>("Hook",
                    {"before_update", "after_update", "before_draw", "after_visit", "after_draw"})
      .choice<Shared>("Shared", {"sent", "copied", "cancelled", "failed"})
      .choice<Transition::Kind>(
          "TransitionKind", {"cut", "fade", "slide_left", "slide_right", "slide_up", "slide_down"});
}

void bind_game_defs(Api& api) {
  api.record<GameDef>("GameDef")
      .option("title", &GameDef::title,
              "The game's title. If unset, it is the name in `tumble.json`, or that of the "
              "project's folder or file")
      .option("id", &GameDef::id)
      .option("version", &GameDef::version)
      .option("size", &GameDef::size)
      .option("fit", &GameDef::fit)
      .option("window_size", &GameDef::window_size)
      .option("least_scale", &GameDef::least_scale)
      .option("background", &GameDef::background)
      .option("gravity", &GameDef::gravity)
      .option("pixels_per_metre", &GameDef::pixels_per_metre)
      .option("assets", &GameDef::assets)
      .option("densities", &GameDef::densities)
      .option("textures", &GameDef::textures)
      .option("pause_without_focus", &GameDef::pause_without_focus);
  Type<Transition> transition = positional(api.record<Transition>("Transition"));
  transition.option("kind", &Transition::kind).option("seconds", &Transition::seconds);
  transition.bound().shorthand = transition.bound().members.front();
  api.record<Preferences>("Preferences")
      .field("language", &Preferences::language)
      .field("reduced_motion", &Preferences::reduced_motion)
      .field("has_full_screen", &Preferences::has_full_screen)
      .field("is_touch_screen", &Preferences::is_touch_screen);
  api.record<ShareDef>("ShareDef")
      .option("title", &ShareDef::title)
      .option("camera_image", &ShareDef::camera_image);
  api.record<OptionDef>("OptionDef")
      .option(
          "name", &OptionDef::name,
          "The option's name, such as `--level`. Without dashes, it names a word that stands alone")
      .option("value", &OptionDef::value)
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
  const Type<Game> game_type =
      api.object<Game>("Game",
                       "The game. Its chance, screen, arguments and saves can be used only once it "
                       "runs: in `on_start` or in a scene")
          .method(
              "scene(name, build: fun(scene: Scene, arguments: table))", define_scene,
              "Defines a scene, which `build` makes afresh each time that it is entered. The first "
              "scene that is defined starts the game")
          .method("go(scene, arguments?: table|TransitionLike, transition?: TransitionLike)",
                  switch_scene<true>)
          .method("push(scene, arguments?: table|TransitionLike, transition?: TransitionLike)",
                  switch_scene<false>,
                  "Covers the top scene with a new one, which gets the `arguments`")
          .method("pop(transition?)", &Game::pop)
          .method("quit()", &Game::quit)
          .method("on_start(callback)", &Game::on_start)
          .method("on(hook, callback)", hook)
          .property(
              "state: table<string, any>", state, set_state,
              "The game's own record of play, which `--json` prints and the state hash covers")
          .property(
              "summary: table<string, any>", &Game::summary,
              "A copy of `state` merged over what the kit's screens report, as `--json` prints it")
          .property("ticks", &Game::ticks)
          .property("today", &Game::today)
          .property(
              "random", [](Game& game) { return borrowed(game.random()); },
              "The game's seeded random numbers, which `math.random` also draws from")
          .property("audio", [](Game& game) { return borrowed(game.audio()); })
          .property(
              "assets", [](Game& game) { return borrowed(game.assets()); },
              "The game's cache of assets")
          .property("visible", &Game::visible)
          .property("safe_area", &Game::safe_area)
          .property("preferences", &Game::preferences,
                    "The language and other settings that the player's system reported as the game "
                    "started")
          .method("toggle_full_screen()", &Game::toggle_full_screen)
          .method("set_phrases(phrases)", &Game::set_phrases,
                  "Sets a table of translations, which labels and controls show for their text "
                  "from now on")
          .method("translate(text)", &Game::translate)
          .method("option(def)", &Game::option, "Adds an option to the game's command line")
          .method(
              "argument(name)", &Game::argument,
              "Returns what the command line gave for an option, or nil. An option that takes no "
              "value gives empty text")
          .method("read_text(path)", &Game::read_text)
          .property("link", &Game::link)
          .method("on_link(callback: fun(link: string))", &Game::on_link,
                  "Calls back when the page's address changes, or text is pasted or dropped")
          .method("share(text, def?)", &Game::share)
          .method("copy(text)", &Game::copy)
          .method("download(name, contents)", &Game::download)
          .method("download_picture(name, camera_image?)", &Game::download_picture)
          .method("paste()", &Game::paste)
          .method("pick_file()", &Game::pick_file)
          .method("on_shared(callback: fun(result: Shared))", &Game::on_shared)
          .method("capture(path, camera_image?)", &Game::capture)
          .method(
              "saved(key)", [](Game& game, std::string_view key) { return Saved{game.saved(key)}; },
              "Returns the value that is saved under a key, or nil")
          .method(
              "save(key, value)", save_value,
              "Keeps a number, string, boolean or table of those between runs. Saving nil removes "
              "the key")
          .method("saved_keys(prefix?)", &Game::saved_keys)
          .method("export_saves()", &Game::export_saves)
          .method(
              "import_saves(text, merge?: fun(key: string, here: any, imported: any): any)",
              import_saved,
              "Adds a file from `export_saves` to the saves, or else returns the reason why not. "
              "`merge` returns the value to keep for a key that has two")
          .method("on_saved_elsewhere(callback: fun(key: string))", &Game::on_saved_elsewhere);
  bind_game_input(api, game_type);
  bind_host(api, game_type);
  bind_game_defs(api);
  bind_choices(api);
}

}  // namespace tumble::lua::detail
