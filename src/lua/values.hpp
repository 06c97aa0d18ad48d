#pragma once

#include "lua/vm.hpp"

namespace tumble::lua::detail {

/// The registry key of the metatable for points.
inline constexpr const char* point_metatable = "point";

/// The most values that one converted Lua value may hold. Tables that share subtables could
/// otherwise expand exponentially.
inline constexpr int most_values = 2'000'000;

/// Converts like `Convert<Value>`, but gives what JSON cannot hold as the name of its type.
Value summary_of(const Slot& slot);
/// Returns whether two Lua values are deeply equal. A point equals any other way of writing it.
bool is_alike(const Slot& a, const Slot& b);
/// Visits a table's entries in the order of `pairs`. Each key's `index` is one below its value's.
void each_entry(const Slot& table,
                const std::function<void(const Slot& key, const Slot& value)>& visit);

}  // namespace tumble::lua::detail
