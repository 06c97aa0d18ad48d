#include "lua/vm.hpp"

#include <cstdlib>
#include <cstring>

#include <lauxlib.h>

#include <tumble/core/text.hpp>
#include <tumble/core/time.hpp>

#include "core/check.hpp"
#include "core/names.hpp"
#include "core/sanitized.hpp"
#include "lua/library.hpp"
#include "lua/objects.hpp"
#include "lua/quick_fields.hpp"
#include "lua/watchdog.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace tumble::lua::detail {
namespace {

#ifdef TUMBLE_SANITIZED
constexpr int patience_seconds = 12;
#else
constexpr int patience_seconds = 4;
#endif
/// The first this many callbacks of a tick each get `patience_seconds`. The rest share one
/// deadline, so that short callbacks that multiply are stopped too.
constexpr int callbacks_timed_alone = 1000;
constexpr const char* anchored_table = "anchored";
/// The size of the header before each of Lua's allocations, which holds the block's serial.
constexpr std::size_t header = sizeof(std::uint64_t);

std::string message_of(lua_State* thread, lua_State* scratch) {
  const bool is_text = lua_isstring(thread, -1) != 0;
  std::string message =
      is_text ? lua_tostring(thread, -1)
              : formatted("{}an error that is a {}", place_in(thread), luaL_typename(thread, -1));
  if (message.find("\nstack traceback:") != std::string::npos) return message;
  if (message.starts_with("tumble:")) message.replace(0, message.find(' ') + 1, place_in(thread));
  if (message == "not enough memory")
    message = formatted("{}scripts may hold at most {} MiB", place_in(thread),
                        Vm::of(thread).project.most_memory >> 20U);
  luaL_traceback(scratch, thread, message.c_str(), 0);
  message = lua_tostring(scratch, -1);
  lua_pop(scratch, 1);
  return message;
}

}  // namespace

std::string game_name_of(const std::string& folder, const std::string& script) {
  if (stem_of(script) != "main") return std::string{stem_of(script)};
  const std::string whole = tidy_path(platform::absolute_path(folder));
  const std::string name = whole.substr(whole.rfind('/') + 1);
  return name.empty() || name.starts_with('.') ? "game" : name;
}

std::uint64_t serial_of(const void* block) {
  std::uint64_t serial = 0;
  std::memcpy(&serial, static_cast<const char*>(block) - header, header);
  return serial;
}

Reference::Reference(Vm& of, lua_State* thread, int index, int anchor)
    : vm(of.shared_from_this()), is_anchored(anchor != 0) {
  luaL_checkstack(thread, 4, nullptr);
  if (!is_anchored) {
    lua_pushvalue(thread, index);
    key = luaL_ref(thread, LUA_REGISTRYINDEX);
    return;
  }
  key = ++of.last_anchored_key;
  if (lua_getiuservalue(thread, anchor, 1) != LUA_TTABLE) {
    lua_pop(thread, 1);
    lua_newtable(thread);
    lua_pushvalue(thread, -1);
    lua_setiuservalue(thread, anchor, 1);
  }
  lua_getfield(thread, LUA_REGISTRYINDEX, anchored_table);
  lua_pushvalue(thread, -2);
  lua_rawseti(thread, -2, -key);
  for (int table = 0; table < 2; ++table) {
    lua_pushvalue(thread, index);
    lua_rawseti(thread, -2, key);
    lua_pop(thread, 1);
  }
}

Reference::~Reference() {
  lua_State* scratch = vm->scratch;
  if (!scratch) return;
  if (!is_anchored) {
    luaL_unref(scratch, LUA_REGISTRYINDEX, static_cast<int>(key));
    return;
  }
  // The negative key maps to the anchor's own table, for as long as that is alive.
  const int top = lua_gettop(scratch);
  lua_getfield(scratch, LUA_REGISTRYINDEX, anchored_table);
  if (lua_rawgeti(scratch, -1, -key) == LUA_TTABLE) {
    for (const auto& [table, entry] : {std::pair{top + 2, key}, {top + 1, key}, {top + 1, -key}}) {
      lua_pushnil(scratch);
      lua_rawseti(scratch, table, entry);
    }
  }
  lua_settop(scratch, top);
}

void Reference::push(lua_State* thread) const {
  if (!is_anchored) return void(lua_rawgeti(thread, LUA_REGISTRYINDEX, key));
  lua_getfield(thread, LUA_REGISTRYINDEX, anchored_table);
  lua_rawgeti(thread, -1, key);
  lua_remove(thread, -2);
}

void Function::call(const Pusher& push, const Slot::Visitor& read) const {
  // The reference is copied, as the callback may destroy this `Function` while it runs.
  const std::shared_ptr<const Reference> kept = reference_;
  const auto push_all = [&kept, &push](const Stack& stack) {
    kept->push(state_of(stack));
    return push(stack);
  };
  const auto read_naming = [&kept, &read](const Slot& result) {
    try {
      read(result);
    } catch (const ScriptError&) {
      throw;
    } catch (const Error& error) {
      lua_Debug source{};
      kept->push(state_of(result));
      lua_getinfo(state_of(result), ">S", &source);
      throw ScriptError("{}:{}: {}", std::data(source.short_src), source.linedefined, error.what());
    }
  };
  kept->vm->enter(push_all, read ? Slot::Visitor{read_naming} : nullptr, {.can_wait = !read},
                  kept->owner);
}

void Function::call_while_drawing(const Pusher& push) const {
  const std::shared_ptr<const Reference> kept = reference_;
  const auto push_all = [&kept, &push](const Stack& stack) {
    kept->push(state_of(stack));
    return push(stack);
  };
  kept->vm->enter(push_all, {}, {.is_drawing = true});
}

struct Vm::Task {
  lua_State* thread;
  std::unique_ptr<Reference> reference;
  CallOptions options{};
  std::shared_ptr<Owner> owner{};
};

Vm::Vm(const Project& given) : project(given), finder(given.folder, {}) {
  finder.embed(given.embedded);
}

Vm& Vm::of(lua_State* thread) {
  void* vm = nullptr;
  lua_getallocf(thread, &vm);
  return *static_cast<Vm*>(vm);
}

Vm::Unique Vm::open(const Project& project) {
  const auto allocate = [](void* owner, void* block, std::size_t had, std::size_t wanted) -> void* {
    Vm& vm = *static_cast<Vm*>(owner);
    char* whole = block ? static_cast<char*>(block) - header : nullptr;
    const std::size_t after = vm.memory_ - (block ? had : 0) + wanted;
    const std::size_t most_memory = vm.project.most_memory;
    if (wanted > most_memory || (after > most_memory && after > vm.memory_)) return nullptr;
    // NOLINTBEGIN(*-no-malloc, *-owning-memory)
    if (wanted == 0) std::free(whole);
    whole = wanted == 0 ? nullptr : static_cast<char*>(std::realloc(whole, header + wanted));
    // NOLINTEND(*-no-malloc, *-owning-memory)
    if (whole || wanted == 0) vm.memory_ = after;
    if (whole && !block) std::memcpy(whole, &++vm.allocations_, header);
    return whole ? whole + header : nullptr;
  };
  const auto shared = std::make_shared<Vm>(project);
  Unique vm{shared.get(), {shared}};
  lua_State* main = vm->main = lua_newstate(allocate, vm.get());
  if (!main) throw Error("there is no memory for a script");
  lua_atpanic(main, [](lua_State* thread) -> int {
    throw ScriptError("scripts may hold at most {} MiB", of(thread).project.most_memory >> 20U);
  });
  [[maybe_unused]] static const auto set_once =
      watchdog = [](lua_State* thread) { return of(thread).watch(); };
  // Lua counts handles that await their finalizers as live. At its usual pause of 200%, a game
  // whose garbage is mostly handles would wait longer for each collection than for the last,
  // without end.
  // The collector steps after each 2^8 bytes. At its usual 2^13, one step can sweep for 3 ms.
  lua_gc(main, LUA_GCINC, 150, 0, 8);
  vm->scratch = lua_newthread(main);
  luaL_ref(main, LUA_REGISTRYINDEX);
  make_weak_table(main, anchored_table);
  quick::open_quick_fields(main);
  open_objects(*vm);
  open_library(*vm);
  return vm;
}

void Vm::close() {
  own_game.reset();
  puzzle.reset();
  tests.clear();
  game = nullptr;
  idle_tasks_.clear();
  scratch = nullptr;
  if (main) lua_close(std::exchange(main, nullptr));
}

void Vm::claim_memory(lua_State* thread, std::size_t bytes) {
  untold_bytes_ += bytes;
  if (untold_bytes_ >= 1024)
    lua_gc(thread, LUA_GCSTEP, static_cast<int>(std::exchange(untold_bytes_, 0) / 1024));
  if (memory_ + bytes > project.most_memory) lua_gc(thread, LUA_GCCOLLECT);
  if (memory_ + bytes > project.most_memory)
    throw Error("scripts may hold at most {} MiB", project.most_memory >> 20U);
  memory_ += bytes;
}

void Vm::collect_eagerly() const { lua_gc(main, LUA_GCINC, 110, 400, 0); }

bool Vm::shares_tick_deadline() {
  if (!game || !game->is_ticking() || std::exchange(counted_tick_, game->ticks()) != game->ticks())
    callbacks_in_tick_ = 0;
  return ++callbacks_in_tick_ > callbacks_timed_alone;
}

const char* Vm::watch() {
  static const std::string of_many_callbacks = formatted(
      "one tick's callbacks have run for {} s; is there an endless loop, or do they multiply?",
      patience_seconds);
  static const std::string complaint = formatted(
      "this has run for {} s without returning; is it an endless loop?", patience_seconds);
  const double now = platform::seconds_now();
  if (deadline_ == 0) deadline_ = now + patience_seconds;
  if (now < deadline_) return nullptr;
  return (callbacks_in_tick_ > callbacks_timed_alone ? of_many_callbacks : complaint).c_str();
}

std::shared_ptr<Vm::Task> Vm::take_task() {
  if (idle_tasks_.empty()) {
    lua_State* thread = lua_newthread(scratch);
    auto reference = std::make_unique<Reference>(*this, scratch, lua_gettop(scratch));
    lua_pop(scratch, 1);
    return std::make_shared<Task>(Task{thread, std::move(reference)});
  }
  std::shared_ptr<Task> task = std::move(idle_tasks_.back());
  idle_tasks_.pop_back();
  return task;
}

void Vm::enter(const Function::Pusher& push, const Slot::Visitor& read, CallOptions options,
               const std::shared_ptr<Owner>& owner) {
  if (!main) throw Error("this callback belonged to a script that is gone");
  install_new_functions(*this);
  const std::shared_ptr<Task> task = take_task();
  task->options = options;
  task->owner = owner;
  // The binding is reset, so that the pushed arguments are not treated as results of the bound
  // function that is calling back.
  const Binding outer = std::exchange(binding, {binding.thread});
  const std::shared_ptr<void> restore{nullptr, [&](void* /*nothing*/) { binding = outer; }};
  resume(task, push({*this, task->thread}), read);
}

void Vm::resume(const std::shared_ptr<Task>& task, int arguments, const Slot::Visitor& read) {
  lua_State* thread = task->thread;
  if (depth_++ == 0 && !shares_tick_deadline()) deadline_ = 0;
  const Entry outer = std::exchange(entry_, {thread, task->options, tick_seconds, task->owner});
  int results = 0;
  const int status = lua_resume(thread, binding.thread, arguments, &results);
  const float seconds = std::exchange(entry_, outer).seconds_to_wait;
  --depth_;
  if (status == LUA_YIELD && task->options.can_wait) {
    lua_pop(thread, results);
    try {
      return put_off(task, seconds);
    } catch (const Error& error) {
      throw ScriptError("{}{}", place_in(thread), error.what());
    }
  }
  if (status == LUA_YIELD) throw ScriptError("{}this function cannot yield", place_in(thread));
  if (status != LUA_OK) {
    const std::string message = message_of(thread, scratch);
    lua_resetthread(thread);  // Closes the coroutine's `<close>` variables.
    throw ScriptError(message);
  }
  if (read) {
    lua_settop(thread, std::max(results, 4));
    read({*this, thread, 1, "the result"});
  }
  lua_settop(thread, 0);
  task->owner.reset();
  idle_tasks_.push_back(task);
}

void Vm::prepare_to_wait(lua_State* thread, float seconds) {
  if (thread != entry_.thread)
    throw Error("`wait` cannot be used inside a coroutine of your own; see tumble.spawn");
  if (!entry_.options.can_wait || !game || lua_isyieldable(thread) == 0)
    throw Error("`wait` is for callbacks, and not for code that must answer or draw at once");
  entry_.seconds_to_wait = check::not_negative("seconds", seconds);
}

void Vm::put_off(const std::shared_ptr<Task>& task, float seconds) {
  if (!game) throw Error("there is no game to wait in");
  const auto go_on = [vm = shared_from_this(), task] {
    // The script may have closed the coroutine while it waited.
    if (vm->main && lua_status(task->thread) == LUA_YIELD) vm->resume(task, 0, {});
  };
  const std::shared_ptr<Owner> owner = task->owner;
  if (game->top_scene() && !(owner && owner->is_lasting)) {
    const Connection timer = game->top_scene()->after(seconds, go_on);
    if (owner && owner->node.alive()) owner->node.own(timer);
    return;
  }
  const auto self = std::make_shared<Connection>();
  const double due = static_cast<double>(game->ticks()) + std::max(1.0, seconds * 60.0 - 1e-3);
  *self = game->on(Hook::after_update, [self, due, go_on, &running = *game] {
    if (static_cast<double>(running.ticks()) < due) return;
    self->cancel();
    go_on();
  });
}

void Vm::apart(const std::function<void()>& work) {
  const int depth = std::exchange(depth_, 0);
  const std::shared_ptr<void> restore{nullptr, [&](void* /*nothing*/) {
                                        depth_ = depth;
                                        deadline_ = 0;
                                      }};
  work();
}

void Vm::compile(lua_State* thread, std::string_view source, const std::string& name) const {
  std::string text = decode_text(source, name);
  if (text.starts_with("#!")) text.insert(0, "--");
  if (luaL_loadbufferx(thread, text.data(), text.size(), ("@" + name).c_str(), "t") == LUA_OK)
    return;
  std::string message = lua_tostring(thread, -1);
  lua_pop(thread, 1);
  // Lua names a byte that it cannot print by its number, as in `near '<\195>'`.
  if (message.find(" near '<\\") != std::string::npos) {
    message +=
        "; outside strings and comments Lua takes only ASCII, so look on this line for a curly "
        "quote, a full-width comma, a no-break space or an accented letter";
  }
  throw ScriptError(message);
}

std::string Vm::read(const std::string& file) const {
  if (game && !own_game) return game->assets().read(file);
  const AssetFile found = finder.exact(file);
  if (project.on_read) project.on_read(found.path);
  return std::string{finder.read(found).view()};
}

void Vm::run(const std::string& file, const Slot::Visitor& read_result) {
  const std::string source = read(file);
  script = file;
  const auto push = [&](const Stack& stack) {
    compile(state_of(stack), source, file);
    return 0;
  };
  enter(push, read_result, {});
}

Game& Vm::load_game(const std::string& file) {
  lacks_seed_ = true;
  run(file);
  lacks_seed_ = false;
  if (!game)
    throw Error("{}: it made no game; begin it with `local game = tumble.game {{}}`", file);
  return *game;
}

const BoundType* Vm::find_bound_type(int type) const {
  const BoundType* bound = engine_api().bound_type(type);
  return bound ? bound : api.bound_type(type);
}

const BoundType& Vm::bound_type(int type) const {
  if (const BoundType* bound = find_bound_type(type)) return *bound;
  throw Error("a C++ type was given to or asked of a script, but `Script::api` was not told of it");
}

void Vm::seed(std::uint64_t seed) {
  lacks_seed_ = false;
  random() = Random{seed};
}

Random& Vm::random() {
  if (lacks_seed_)
    throw Error(
        "the run has no seed until its game starts, so use math.random in a scene or in "
        "game:on_start");
  if (entry_.options.is_drawing) return drawing_random_;
  return game && game->is_running() ? game->random() : own_random;
}

}  // namespace tumble::lua::detail
