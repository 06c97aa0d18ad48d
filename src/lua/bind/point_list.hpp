#pragma once

#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {

/// A binding's result that a script gets as a new `PointList`, which is one object and not a table
/// for each point.
struct PackedPoints {
  std::vector<Vec2> points;
};
template <>
struct Convert<PackedPoints> {
  static std::string name(bool /*is_given*/) { return "PointList"; }
  static void push(const Stack& stack, const PackedPoints& packed);
};

}  // namespace tumble::lua::detail
