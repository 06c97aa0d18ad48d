#pragma once

#include "nodes/interpolation.hpp"

// Drawing sprites and boxes that have no components, which in a large scene is nearly all of them.
namespace tumble {

/// Some of one node's children, and how that node is shown.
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

/// Draws nothing unless it is a sprite, box or disc.
void draw_plain(const Tree& tree, gfx::Batch& batch, const Look& look, const Transform& own,
                Color tint);
/// Draws them until one has components, and returns where it stopped.
std::size_t draw_plain_run(const SiblingRange& siblings);

}  // namespace tumble
