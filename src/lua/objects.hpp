#pragma once

#include "lua/vm.hpp"

// C++ objects and functions as Lua values.
namespace tumble::lua::detail {

/// The registry's name for the metatable of what `node.position` gives in `node.position.x = 1`.
inline constexpr const char* property_metatable = "property";

/// What an object's userdata holds.
struct Box {
  const BoundType* bound;
  Holding holding;
  /// Its own, or for a handle, its family's.
  std::uint64_t serial;
};

inline lua_State* state_of(const Stack& stack) { return static_cast<lua_State*>(stack.thread); }
inline lua_State* state_of(const Slot& slot) { return static_cast<lua_State*>(slot.thread); }

inline std::string with_article(const std::string& noun) {
  return (noun.find_first_of("AEIOUaeiou") == 0 ? "an " : "a ") + noun;
}

/// As `suggestion`, but it also knows other engines' names for things.
std::string hint_for(std::string_view wrong, const std::vector<std::string>& known);

/// Null for any other value.
Box* box_at(lua_State* thread, int index);
/// Leaves the object that keeps the callbacks of the method that is running: its own, or the one
/// that made that. False, and nothing is left, if there is none.
bool push_keeper(lua_State* thread);
/// `main.lua:22: `, of the innermost script that is running.
std::string place_in(lua_State* thread);
/// Runs the body of a C function, and raises what it throws as a Lua error with a file and line.
int guarded(lua_State* thread, const std::function<int()>& body);
/// In the registry, with weak values.
void make_weak_table(lua_State* thread, const char* name);

void open_objects(Vm& vm);
/// Those that the embedding game has declared since the last call.
void install_new_functions(Vm& vm);

/// All of the engine's bindings.
const Api& engine_api();

}  // namespace tumble::lua::detail
