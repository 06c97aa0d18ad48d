#pragma once

#include <map>
#include <unordered_map>

#include <tumble/app/game.hpp>
#include <tumble/core/error.hpp>
#include <tumble/lua/api.hpp>

#include "assets/finder.hpp"

struct lua_State;

namespace tumble::lua::detail {

/// An error that already says where in a script it is.
class ScriptError : public Error {
 public:
  using Error::Error;
};

/// Whose callback a function is. What it has put off by `wait` ends with that.
struct Owner {
  /// Filled in once a call has made its node.
  Node node{};
  /// Whether it is the game's, and so outlasts scenes.
  bool is_lasting = false;
};

/// Keeps a Lua value for C++.
struct Reference {
  /// With `anchor`, the value lasts only as long as the object at that index, so that a callback
  /// that mentions its own object does not keep it for ever.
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

/// Where a game's scripts and assets are.
struct Project {
  std::string folder{};
  /// Hears of each script and level that is read, by any of its states.
  std::function<void(const std::string& path)> on_read{};
};

/// The title and id of a game whose script gives none: the name of that script, or of a main.lua's
/// folder.
std::string game_name_of(const std::string& folder, const std::string& script);

/// One Lua state. All of its code runs in coroutines, which is how any callback can `wait`.
class Vm : public std::enable_shared_from_this<Vm> {
 public:
  struct CallOptions {
    bool can_wait = false;
    /// Its `math.random` must not disturb the game's.
    bool is_drawing = false;
  };
  /// A bound function that is running.
  struct Binding {
    lua_State* thread = nullptr;
    /// Made when it first takes a callback.
    std::shared_ptr<Owner> owner{};
    bool has_self = false;
  };
  struct Closer {
    void operator()(Vm* vm) const { vm->close(); }
    std::shared_ptr<Vm> kept;
  };
  using Worlds = std::vector<std::weak_ptr<std::optional<physics::World>>>;
  using Unique = std::unique_ptr<Vm, Closer>;

  /// References share it, but it is closed when this goes.
  static Unique open(const Project& project);
  static Vm& of(lua_State* thread);
  explicit Vm(const Project& given);
  void close();
  void collect_eagerly() const;

  /// Calls the function that `push` leaves, with what it leaves after that.
  void enter(const Function::Pusher& push, const Slot::Visitor& read, CallOptions options,
             const std::shared_ptr<Owner>& owner = {});
  /// Leaves the function that a source compiles to.
  void compile(lua_State* thread, std::string_view source, const std::string& name) const;
  /// Runs one of the project's files.
  void run(
      const std::string& file, const Slot::Visitor& read = [](const Slot&) {});
  /// Runs a script that must make a game.
  Game& load_game(const std::string& file);
  std::string read(const std::string& file) const;
  /// Runs work whose time is not the calling script's, as a test's playing of its game is.
  void apart(const std::function<void()>& work);
  /// What `wait` does before it yields.
  void prepare_to_wait(lua_State* thread, float seconds);

  const BoundType& bound_type(int type) const;
  /// Null if no `Api` has it.
  const BoundType* find_bound_type(int type) const;
  /// An `Error` while a game loads, when the run has no seed yet.
  Random& random();
  void seed(std::uint64_t seed);
  /// Of the callback that is running.
  std::shared_ptr<Owner> owner() const { return entry_.owner; }

  lua_State* main = nullptr;
  /// Never runs, so it always has room.
  lua_State* scratch = nullptr;
  Project project;
  Finder finder;
  /// The file that `run` was last given.
  std::string script;
  /// The embedding game's own.
  Api api;
  std::size_t members_installed = 0;
  std::uint64_t objects_made = 0;
  /// Scenes and worlds, by when a script first met one of their handles.
  std::map<std::weak_ptr<const void>, std::uint64_t, std::owner_less<>> families;
  /// Null until a script has made one, unless it is embedded.
  Game* game = nullptr;
  std::unique_ptr<Game> own_game;
  /// Chance before the game has started, and in rules.
  Random own_random;
  /// Whether it is for rules, which can have no game.
  bool is_for_rules = false;
  /// If so, the worlds that are made are listed, to be ended with their attempt.
  std::optional<Worlds> worlds;
  /// It outlasts the game, which points into it.
  std::shared_ptr<void> puzzle;
  std::vector<std::pair<std::string, Function>> tests;
  Binding binding;
  std::int64_t last_anchored_key = 0;
  /// For each record that has been read, its fields' places.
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
  /// 0 until the running script has been seen to take a while.
  double deadline_ = 0;
  std::int64_t counted_tick_ = 0;
  std::int64_t callbacks_in_tick_ = 0;
  std::size_t memory_ = 0;
  std::uint64_t allocations_ = 0;
  Random drawing_random_{1};
  std::vector<std::shared_ptr<Task>> idle_tasks_;
};

/// Rises with each table, function, coroutine or object that a state makes.
std::uint64_t serial_of(const void* block);

}  // namespace tumble::lua::detail
