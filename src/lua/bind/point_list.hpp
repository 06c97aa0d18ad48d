#pragma once

#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {

/// Points that a script holds as one object, and not as a table for each.
struct PointList {
  std::vector<Vec2> points;
};

/// Returns a new `PointList` for a script to own.
Held<PointList> packed(std::vector<Vec2> points);

}  // namespace tumble::lua::detail
