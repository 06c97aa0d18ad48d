#pragma once

struct lua_State;

// A deterministic order for `pairs` and `next`. Lua's own order depends on addresses and on when
// garbage was collected. Ours is: 1, 2, 3 and so on; other numbers; strings, by their bytes; false
// and true; handles, by scene and slot; and other things, oldest first.
namespace tumble::lua::detail {

/// Prepares a new state for `ordered_next`.
void open_key_order(lua_State* main);

/// Pushes an ordered list of the keys of the table at `index`, and returns how many there are.
int push_ordered_keys(lua_State* thread, int index);

// These two functions replace Lua's `pairs` and `next`.
int ordered_pairs(lua_State* thread);
int ordered_next(lua_State* thread);

}  // namespace tumble::lua::detail
