#pragma once

#include <bit>

#include "nodes/plain_drawing.hpp"

namespace tumble {

inline bool look_alike(const RenderData& a, const RenderData& b) {
  using Words = std::array<std::uint64_t, 6>;
  static_assert(sizeof(RenderData) == sizeof(Words), "it must have no padding");
  // At worst, equal looks are taken for different ones. The web's `memcmp` would be a slow call.
  const auto first = std::bit_cast<Words>(a);
  const auto second = std::bit_cast<Words>(b);
  std::uint64_t differing = 0;
  for (std::size_t i = 0; i < first.size(); ++i) differing |= first[i] ^ second[i];
  return differing == 0;
}

/// Draws a run of siblings that have the same `RenderData` as the first, and returns how many it
/// drew. They share one quad, so only their poses need work.
extern std::size_t (*const draw_alike)(const SiblingRange& siblings, std::size_t next);

}  // namespace tumble
