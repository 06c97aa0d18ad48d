#include "lua/key_order.hpp"

#include <map>

#include <lauxlib.h>

#include "lua/objects.hpp"

namespace tumble::lua::detail {
namespace {

/// A table with more keys than this is worth a `KeyIndex`.
constexpr int most_keys_to_search = 32;
/// The registry key of a table with weak keys. In it, a large table that `next` has searched once
/// maps to `true`, and one that it has searched twice maps to a log of its keys; see
/// cmake/patches/lua-key-log.patch.
constexpr const char* key_logs = "key logs";

/// The sort key that gives a table's key its place in the deterministic order.
struct Rank {
  enum Group { counting, number, text, boolean, handle, object, made };

  auto tied() const { return std::tie(group, real, first, second, words); }
  bool operator<(const Rank& other) const { return tied() < other.tied(); }

  Group group = counting;
  double real = 0;
  std::int64_t first = 0;
  std::uint64_t second = 0;
  std::string_view words{};
  /// The key's position in the unsorted list.
  int place = 0;
};

Rank rank_of(lua_State* thread, int index) {
  const auto by_age = [](const void* block) {
    return Rank{.group = Rank::made, .second = serial_of(block)};
  };
  switch (lua_type(thread, index)) {
    case LUA_TNUMBER: {
      const lua_Integer whole = lua_tointeger(thread, index);
      return {whole > 0 ? Rank::counting : Rank::number, lua_tonumber(thread, index), whole};
    }
    case LUA_TSTRING: {
      std::size_t size = 0;
      const char* start = lua_tolstring(thread, index, &size);
      return {.group = Rank::text, .words = {start, size}};
    }
    case LUA_TBOOLEAN: return {.group = Rank::boolean, .first = lua_toboolean(thread, index)};
    case LUA_TUSERDATA: {
      const Box& box = *box_at(thread, index);
      if (box.holding.generation == 0) return {.group = Rank::object, .second = box.serial};
      // Handles are not ordered by age, as a handle's Lua value may be collected and made again.
      return {Rank::handle, static_cast<double>(box.serial), box.holding.index,
              box.holding.generation};
    }
    case LUA_TTHREAD: return by_age(lua_getextraspace(lua_tothread(thread, index)));
    default: break;
  }
  const bool is_c = lua_iscfunction(thread, index) != 0;
  if (is_c && !lua_getupvalue(thread, index, 1))
    throw Error(
        "a table whose key is one of Lua's own functions has no order that can be repeated");
  if (is_c) lua_pop(thread, 1);
  return by_age(lua_topointer(thread, index));
}

/// Returns the number of a table's keys if they are exactly 1, 2, 3 and so on, or else nothing.
std::optional<lua_Integer> count_if_list(lua_State* thread, int index) {
  lua_Integer count = 0;
  for (lua_pushnil(thread); lua_next(thread, index) != 0; lua_pop(thread, 1)) {
    if (lua_isinteger(thread, -2) != 0 && lua_tointeger(thread, -2) == ++count) continue;
    lua_pop(thread, 2);
    return std::nullopt;
  }
  return count;
}

/// The iterator that `ordered_pairs` returns. Its upvalues are the table, its ordered keys or nil
/// for a list, the number of keys, and the last position visited.
int step_pairs(lua_State* thread) {
  const lua_Integer count = lua_tointeger(thread, lua_upvalueindex(3));
  for (lua_Integer place = lua_tointeger(thread, lua_upvalueindex(4)) + 1; place <= count;
       ++place) {
    lua_settop(thread, 0);
    lua_pushinteger(thread, place);
    lua_copy(thread, 1, lua_upvalueindex(4));
    if (!lua_isnil(thread, lua_upvalueindex(2))) lua_rawget(thread, lua_upvalueindex(2));
    lua_pushvalue(thread, 1);
    if (lua_rawget(thread, lua_upvalueindex(1)) != LUA_TNIL) return 2;
  }
  lua_pushnil(thread);
  return 1;
}

/// A sorted index of a table's keys, which may include keys that have since been removed. The
/// metatable of the table's log keeps it alive, and the log keeps the strings that its ranks point
/// into.
struct KeyIndex {
  /// Each key's place in the log.
  std::map<Rank, int> places;
  /// The last place in the log that has been looked at.
  int last_read = 1;
};

// The stack slots that `ordered_next` sets up for the functions below.
constexpr int table_slot = 1;
constexpr int logs_slot = 3;
constexpr int log_slot = 4;

/// Gives the table on top of the stack a new metatable, and pushes that.
void give_weak_metatable(lua_State* thread, const char* mode) {
  lua_createtable(thread, 1, 1);
  lua_pushstring(thread, mode);
  lua_setfield(thread, -2, "__mode");
  lua_pushvalue(thread, -1);
  lua_setmetatable(thread, -3);
}

/// Pushes a log that has the table's keys, and room for as many again.
void push_new_log(lua_State* thread, int count) {
  lua_createtable(thread, 2 * count, 0);
  give_weak_metatable(thread, "v");
  lua_createtable(thread, 0, 1);
  lua_pushcfunction(thread, [](lua_State* state) {
    std::destroy_at(static_cast<KeyIndex*>(lua_touserdata(state, 1)));
    return 0;
  });
  lua_setfield(thread, -2, "__gc");
  new (lua_newuserdatauv(thread, sizeof(KeyIndex), 0)) KeyIndex;
  lua_insert(thread, -2);
  lua_setmetatable(thread, -2);
  lua_rawseti(thread, -2, 1);
  lua_pop(thread, 1);
  int used = 1;
  for (lua_pushnil(thread); lua_next(thread, table_slot) != 0;) {
    lua_copy(thread, -2, -1);
    lua_rawseti(thread, -3, ++used);
  }
  lua_pushinteger(thread, used);
  lua_rawseti(thread, -2, 1);
}

/// Pushes the key at this place in the log, and its value. If the table no longer has that key, it
/// pushes nothing and returns false.
bool push_logged_entry(lua_State* thread, int place) {
  int is_whole = 0;
  const bool is_number = lua_rawgeti(thread, log_slot, place) == LUA_TNUMBER;
  const lua_Integer whole = is_number ? lua_tointegerx(thread, -1, &is_whole) : 0;
  if (is_whole != 0) {  // `t[2.0] = x` adds the key 2.
    lua_pop(thread, 1);
    lua_pushinteger(thread, whole);
  }
  lua_pushvalue(thread, -1);
  if (lua_rawget(thread, table_slot) != LUA_TNIL) return true;
  lua_pop(thread, 2);
  return false;
}

int next_by_index(lua_State* thread, const Rank& after) {
  lua_getmetatable(thread, log_slot);
  lua_rawgeti(thread, -1, 1);
  KeyIndex& index = *static_cast<KeyIndex*>(lua_touserdata(thread, -1));
  lua_rawgeti(thread, log_slot, 1);
  for (const lua_Integer used = lua_tointeger(thread, -1); index.last_read < used;
       ++index.last_read) {
    if (!push_logged_entry(thread, index.last_read + 1)) continue;
    index.places[rank_of(thread, lua_absindex(thread, -2))] = index.last_read + 1;
    lua_pop(thread, 2);
  }
  for (auto each = index.places.upper_bound(after); each != index.places.end();
       each = index.places.erase(each)) {
    if (push_logged_entry(thread, each->second)) return 2;
  }
  lua_pushnil(thread);
  return 1;
}

int next_by_search(lua_State* thread, const Rank& after) {
  constexpr int best_slot = log_slot + 1;
  std::optional<Rank> best;
  int count = 0;
  lua_pushnil(thread);
  for (lua_pushnil(thread); lua_next(thread, table_slot) != 0; lua_pop(thread, 1), ++count) {
    const Rank rank = rank_of(thread, best_slot + 1);
    if (!(after < rank) || (best && !(rank < *best))) continue;
    best = rank;
    lua_copy(thread, best_slot + 1, best_slot);
  }
  if (count > most_keys_to_search) {
    const bool is_again = !lua_isnil(thread, log_slot);
    lua_pushvalue(thread, table_slot);
    is_again ? push_new_log(thread, count) : lua_pushboolean(thread, 1);
    lua_rawset(thread, logs_slot);
    if (is_again) lua_logkeys(thread, table_slot, logs_slot);
  }
  if (!best) return 1;
  lua_pushvalue(thread, best_slot);
  lua_rawget(thread, table_slot);
  return 2;
}

}  // namespace

void open_key_order(lua_State* main) {
  lua_newtable(main);
  give_weak_metatable(main, "k");
  lua_pop(main, 1);
  lua_setfield(main, LUA_REGISTRYINDEX, key_logs);
}

int push_ordered_keys(lua_State* thread, int index) {
  luaL_checkstack(thread, 8, nullptr);
  std::vector<Rank> ranks;
  lua_newtable(thread);
  for (lua_pushnil(thread); lua_next(thread, index) != 0;) {
    ranks.push_back(rank_of(thread, lua_absindex(thread, -2)));
    ranks.back().place = static_cast<int>(ranks.size());
    lua_copy(thread, -2, -1);
    lua_rawseti(thread, -3, ranks.back().place);
  }
  std::stable_sort(ranks.begin(), ranks.end());
  lua_createtable(thread, static_cast<int>(ranks.size()), 0);
  int count = 0;
  for (const Rank& rank : ranks) {
    lua_rawgeti(thread, -2, rank.place);
    lua_rawseti(thread, -2, ++count);
  }
  lua_remove(thread, -2);
  return count;
}

int ordered_pairs(lua_State* thread) {
  if (luaL_getmetafield(thread, 1, "__pairs") != LUA_TNIL) {
    lua_pushvalue(thread, 1);
    lua_call(thread, 1, 3);
    return 3;
  }
  luaL_checktype(thread, 1, LUA_TTABLE);
  lua_settop(thread, 1);
  return guarded(thread, [thread] {
    const auto count = count_if_list(thread, 1);
    if (count) lua_pushnil(thread);
    lua_pushinteger(thread, count ? *count : push_ordered_keys(thread, 1));
    lua_pushinteger(thread, 0);
    lua_pushcclosure(thread, step_pairs, 4);
    return 1;
  });
}

int ordered_next(lua_State* thread) {
  luaL_checktype(thread, 1, LUA_TTABLE);
  lua_settop(thread, 2);
  const bool is_first = lua_isnil(thread, 2);
  const lua_Integer last = lua_isinteger(thread, 2) != 0 ? lua_tointeger(thread, 2) : 0;
  if (is_first || (last > 0 && last < LUA_MAXINTEGER)) {
    lua_pushinteger(thread, last + 1);
    if (lua_rawgeti(thread, 1, last + 1) != LUA_TNIL) return 2;
    lua_pop(thread, 2);
  }
  return guarded(thread, [thread, is_first] {
    const Rank after = is_first ? Rank{} : rank_of(thread, 2);
    lua_getfield(thread, LUA_REGISTRYINDEX, key_logs);
    lua_pushvalue(thread, table_slot);
    return lua_rawget(thread, logs_slot) == LUA_TTABLE ? next_by_index(thread, after)
                                                       : next_by_search(thread, after);
  });
}

}  // namespace tumble::lua::detail
