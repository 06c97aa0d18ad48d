#pragma once

#include "nodes/interpolation.hpp"

// The fast path for drawing plain nodes: sprites, boxes and discs that have no components. In a
// large scene, nearly all nodes are plain.
namespace tumble {

/// A range of one node's children, with the transform and tint that they inherit from it.
struct SiblingRange {
  SiblingRange part(std::size_t from, std::size_t to) const {
    return {frame, batch, children, from, to, parent, tint};
  }

  Interpolation frame;
  gfx::Batch& batch;
  const Child* children;
  std::size_t begin;
  std::size_t end;
  Transform parent;
  Color tint;
};

/// Draws a node's `Primitive`. It draws nothing unless that is a sprite, box or disc.
void draw_plain(const Tree& tree, gfx::Batch& batch, const RenderData& look, const Transform& own,
                Color tint);
/// Draws the siblings in order, up to the first that has components. Returns that sibling's
/// position, or `siblings.end` if there is none.
std::size_t draw_plain_run(const SiblingRange& siblings);

}  // namespace tumble
