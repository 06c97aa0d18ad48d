#pragma once

#include "nodes/drawing.hpp"

namespace tumble {

/// Interpolates the positions, rotations and styles of nodes between the last two ticks.
struct Interpolation {
  Style style(std::uint32_t index) const {
    const RenderData& look = tree.looks[index];
    if (!look.restyled) return look.style;
    const Style& last = tree.last_styles[index];
    return {lerp(last.scale, look.style.scale, between),
            lerp(last.opacity, look.style.opacity, between)};
  }
  Vec2 position(std::uint32_t index) const {
    return lerp(tree.last_poses[index].at, tree.poses[index].at, between);
  }
  float rotation(std::uint32_t index) const {
    return lerp(tree.last_poses[index].rotation, tree.poses[index].rotation, between);
  }
  Transform local(std::uint32_t index, const Style& style) const {
    return Transform::of(position(index), quick_direction(rotation(index)), style.scale);
  }

  const Tree& tree;
  float between;
};

inline Color tint_of(const RenderData& look, const Style& style, Color inherited) {
  const Color tint = multiplied(inherited, look.tint);
  return style.opacity < 1 ? tint.faded(style.opacity) : tint;
}

inline Vec2 center_of(const RenderData& look) {
  return (Vec2{0.5F, 0.5F} - look.anchor) * look.size;
}

}  // namespace tumble
