#pragma once

#include "lua/vm.hpp"

namespace tumble::lua::detail {

/// The registry's name for the metatable of points.
inline constexpr const char* point_metatable = "point";

/// In one value of a script's. Tables that share tables could otherwise unfold without end.
inline constexpr int most_values = 2'000'000;

/// As `Convert<Value>`, but what JSON cannot hold is given as its type's name.
Value summary_of(const Slot& slot);
/// Equal, or tables that hold values that are alike. A point is like any other way to write it.
bool is_alike(const Slot& a, const Slot& b);
/// Visits a table's entries in the order of `pairs`. Each key's `index` is one below its value's.
void each_entry(const Slot& table,
                const std::function<void(const Slot& key, const Slot& value)>& visit);

}  // namespace tumble::lua::detail
