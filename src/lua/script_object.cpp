#include "lua/script_object.hpp"

#include <lauxlib.h>

#include "lua/objects.hpp"

namespace tumble::lua::detail {
namespace {

/// Methods are dispatched in Lua, so that metatables apply and the method can `wait`.
constexpr std::string_view dispatcher = R"(
  local function dispatch(method, ...) if method then return method(...) end end
  return dispatch((select(2, ...))[...], select(2, ...)))";

}  // namespace

ScriptObject::ScriptObject(const Slot& table) {
  if (table.kind() != Slot::Kind::table) table.refuse("a table with methods");
  table_ = std::make_shared<Reference>(table.vm, state_of(table), table.index);
}

void ScriptObject::call(const char* method, const Function::Pusher& push,
                        const Slot::Visitor& read) const {
  const std::shared_ptr<const Reference> table = table_;
  const auto push_all = [&](const Stack& stack) {
    lua_State* thread = state_of(stack);
    if (lua_rawgetp(thread, LUA_REGISTRYINDEX, &dispatcher) == LUA_TNIL) {
      lua_pop(thread, 1);
      luaL_loadbuffer(thread, dispatcher.data(), dispatcher.size(), "=tumble");
      lua_pushvalue(thread, -1);
      lua_rawsetp(thread, LUA_REGISTRYINDEX, &dispatcher);
    }
    stack.text(method);
    table->push(thread);
    return 2 + push(stack);
  };
  table->vm->enter(push_all, read, {.can_wait = !read});
}

bool ScriptObject::is_set(const char* field) const {
  constexpr std::string_view reader = "local table, field = ... return table[field]";
  const auto push_all = [&](const Stack& stack) {
    luaL_loadbuffer(state_of(stack), reader.data(), reader.size(), "=tumble");
    table_->push(state_of(stack));
    stack.text(field);
    return 2;
  };
  bool is_true = false;
  const auto read = [&](Slot slot) {
    slot.name = field;
    is_true = Convert<std::optional<bool>>::get(slot).value_or(false);
  };
  table_->vm->enter(push_all, read, {.can_wait = false});
  return is_true;
}

}  // namespace tumble::lua::detail
