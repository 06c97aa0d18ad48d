#pragma once

struct lua_State;

// Lua's own order of keys depends on addresses and on when garbage was collected. Ours is: 1, 2, 3
// and so on; other numbers; strings, by their bytes; false and true; handles, by scene and slot;
// and other things, oldest first.
namespace tumble::lua::detail {

/// Prepares a new state for `ordered_next`.
void open_key_order(lua_State* main);

/// Leaves a list of the keys of the table at `index`, and returns how many.
int push_ordered_keys(lua_State* thread, int index);

// In place of the standard functions.
int ordered_pairs(lua_State* thread);
int ordered_next(lua_State* thread);

}  // namespace tumble::lua::detail
