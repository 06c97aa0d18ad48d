#pragma once

#include <map>
#include <unordered_map>

#include <tumble/app/game.hpp>
#include <tumble/core/error.hpp>
#include <tumble/lua/api.hpp>

#include "assets/asset_resolver.hpp"

struct lua_State;

namespace tumble::lua::detail {

/// An error that already says where in a script it is.
class ScriptError : public Error {
 public:
  using Error::Error;
};

/// What a callback belongs to. A callback that is suspended in `wait` ends with its owner.
struct Owner {
  /// The node that owns the callback. For a call that makes a node, it is filled in afterwards.
  Node node{};
  /// Whether the game owns the callback, which then outlasts scenes.
  bool is_lasting = false;
};

/// Keeps a Lua value alive for C++ to use.
struct Reference {
  /// With `anchor`, the value lasts only as long as the object at that stack index, so that a
  /// callback that captures its own object does not keep it alive for ever.
  Reference(Vm& of, lua_State* thread, int index, int anchor = 0);
  Reference(const Reference&) = delete;
  Reference& operator=(const Reference&) = delete;
  ~Reference();

  void push(lua_State* thread) const;

  std::shared_ptr<Vm> vm;
  std::int64_t key = 0;
  bool is_anchored;
  std::shared_ptr<Owner> owner;
};

struct PuzzleHost;

/// Where a game's scripts and assets are.
struct Project {
  std::string folder{};
  /// Called with the path of each script and level that any of the project's Lua states reads.
  std::function<void(const std::string& path)> on_read{};
  /// Files that are compiled into the program, which are looked for first.
  std::span<const EmbeddedFile> embedded{};
  /// If this is set, it receives each line of `print` in place of standard output.
  std::function<void(std::string_view line)> on_print{};
  /// The most bytes that one of its Lua states may hold.
  std::size_t most_memory = std::size_t{1} << 30U;
};

/// Returns the title and id for a game whose script gives none: the script's name or, for a
/// main.lua, the name of its folder.
std::string game_name_of(const std::string& folder, const std::string& script);

/// One Lua state. All of its code runs in coroutines, which is how any callback can `wait`.
class Vm : public std::enable_shared_from_this<Vm> {
 public:
  struct CallOptions {
    bool can_wait = false;
    /// Whether `math.random` uses a separate generator, so that drawing cannot disturb the game's.
    bool is_drawing = false;
  };
  /// The state of the bound C++ function that is running.
  struct Binding {
    lua_State* thread = nullptr;
    /// The owner of the function's callbacks, which is made when it takes the first.
    std::shared_ptr<Owner> owner{};
    bool has_self = false;
  };
  struct Closer {
    void operator()(Vm* vm) const { vm->close(); }
    std::shared_ptr<Vm> kept;
  };
  using Worlds = std::vector<std::weak_ptr<std::optional<physics::World>>>;
  using Unique = std::unique_ptr<Vm, Closer>;

  /// Opens a Lua state. Each `Reference` shares the `Vm`, but the state is closed as soon as the
  /// returned pointer is destroyed.
  static Unique open(const Project& project);
  static Vm& of(lua_State* thread);
  explicit Vm(const Project& given);
  void close();
  void collect_eagerly() const;

  /// Calls a Lua function. `push` pushes the function and then its arguments.
  void enter(const Function::Pusher& push, const Slot::Visitor& read, CallOptions options,
             const std::shared_ptr<Owner>& owner = {});
  /// Compiles source code, and pushes the resulting function.
  void compile(lua_State* thread, std::string_view source, const std::string& name) const;
  /// Runs one of the project's files.
  void run(
      const std::string& file, const Slot::Visitor& read = [](const Slot&) {});
  /// Runs a script that must make a game.
  Game& load_game(const std::string& file);
  std::string read(const std::string& file) const;
  /// Runs `work` without counting its time against the calling script's watchdog, as when a test
  /// plays its game.
  void apart(const std::function<void()>& work);
  /// Checks that the running callback may `wait`, and notes for how long. Call it before yielding.
  void prepare_to_wait(lua_State* thread, float seconds);

  /// Counts memory that a script's object holds outside Lua, toward the limit and for the
  /// collector. Past the limit it throws an `Error`.
  void claim_memory(lua_State* thread, std::size_t bytes);
  void release_memory(std::size_t bytes) { memory_ -= bytes; }

  const BoundType& bound_type(int type) const;
  /// Returns a bound type from the engine's or the game's `Api`, or null if neither has it.
  const BoundType* find_bound_type(int type) const;
  /// Returns the generator behind `math.random`. Throws an `Error` while a game loads, as the run
  /// has no seed yet.
  Random& random();
  void seed(std::uint64_t seed);
  /// Returns the owner of the callback that is running.
  std::shared_ptr<Owner> owner() const { return entry_.owner; }

  lua_State* main = nullptr;
  /// A Lua thread for temporary values. It never runs code, so its stack always has room.
  lua_State* scratch = nullptr;
  Project project;
  AssetResolver finder;
  /// The file that `run` was last given.
  std::string script;
  /// The bindings that an embedding C++ game has added.
  Api api;
  std::size_t members_installed = 0;
  std::uint64_t objects_made = 0;
  /// A serial for each scene and world, given when a script first meets one of its handles.
  std::map<std::weak_ptr<const void>, std::uint64_t, std::owner_less<>> families;
  /// The game that embeds this state, or that its script has made. It is null until there is one.
  Game* game = nullptr;
  std::unique_ptr<Game> own_game;
  /// The generator that is used before the game has started, and in rules.
  Random own_random;
  /// Whether this state runs a rules module, which may not make a game.
  bool is_for_rules = false;
  /// In a state for rules, the physics worlds that the script has made, to destroy with its
  /// attempt.
  std::optional<Worlds> worlds;
  /// The script's puzzle. It must outlast the game, which points into it.
  std::shared_ptr<void> puzzle;
  /// While `Script::add_puzzle` runs, what the embedding game gives to the puzzle, and gets from
  /// it.
  PuzzleHost* puzzle_host = nullptr;
  std::vector<std::pair<std::string, Function>> tests;
  Binding binding;
  std::int64_t last_anchored_key = 0;
  /// For each record type that has been read, the index of each field by name.
  std::unordered_map<int, std::unordered_map<std::string_view, std::size_t>> fields;

 private:
  struct Task;
  struct Entry {
    lua_State* thread = nullptr;
    CallOptions options{};
    float seconds_to_wait = 0;
    std::shared_ptr<Owner> owner{};
  };

  std::shared_ptr<Task> take_task();
  void resume(const std::shared_ptr<Task>& task, int arguments, const Slot::Visitor& read);
  void put_off(const std::shared_ptr<Task>& task, float seconds);
  /// Counts a callback that the engine is starting, and says whether it shares the deadline of
  /// those before it in this tick.
  bool shares_tick_deadline();
  const char* watch();

  Entry entry_;
  int depth_ = 0;
  bool lacks_seed_ = false;
  /// The time at which the watchdog stops the script. It is 0 until the watchdog's first check.
  double deadline_ = 0;
  std::int64_t counted_tick_ = 0;
  std::int64_t callbacks_in_tick_ = 0;
  std::size_t memory_ = 0;
  /// The bytes that have been claimed since the collector was last told.
  std::size_t untold_bytes_ = 0;
  std::uint64_t allocations_ = 0;
  Random drawing_random_{1};
  std::vector<std::shared_ptr<Task>> idle_tasks_;
};

/// Returns the serial of a block that Lua allocated. Serials rise with each table, function,
/// coroutine or object that a state makes.
std::uint64_t serial_of(const void* block);

}  // namespace tumble::lua::detail
