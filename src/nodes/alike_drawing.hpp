#pragma once

#include <cstring>

#include "nodes/plain_drawing.hpp"

namespace tumble {

inline bool look_alike(const RenderData& a, const RenderData& b) {
  static_assert(sizeof(RenderData) == 48, "it must have no padding");
  // NOLINTNEXTLINE(*-memory-comparison): at worst, equal looks are taken for different ones.
  return std::memcmp(&a, &b, sizeof(RenderData)) == 0;
}

/// Draws a run of siblings that have the same `RenderData` as the first, and returns how many it
/// drew. They share one quad, so only their poses need work.
extern std::size_t (*const draw_alike)(const SiblingRange& siblings, std::size_t next);

}  // namespace tumble
