#pragma once

struct lua_State;

namespace tumble::lua::detail {

/// The hook that Lua's interpreter calls now and then to catch endless loops. It returns null, or
/// an error message for the interpreter to raise.
inline const char* (*watchdog)(lua_State* thread) = nullptr;  // NOLINT(*-non-const-global-*)

}  // namespace tumble::lua::detail
