#pragma once

#include <bit>

#include "gfx/painter.hpp"
#include "nodes/tree.hpp"

namespace tumble {

/// One colour times another.
inline Color multiplied(Color a, Color b) {
  constexpr std::uint32_t white = 0xffffffff;
  if (std::bit_cast<std::uint32_t>(b) == white) return a;
  const auto product = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 255); };
  return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

struct Pen::State {
  gfx::Painter& painter;
  Assets& assets;
  Transform to_pixels;
  Color tint{};
};

/// How a tree is to appear in one frame.
struct Showing {
  /// From the screen's design pixels.
  Transform to_pixels;
  /// How far the frame is from the tick before the latest (0) to the latest (1).
  float between = 1;
  float opacity = 1;
};

/// Draws the world through each camera, and then the HUD.
void draw_tree(Tree& tree, gfx::Painter& painter, const Showing& showing);

}  // namespace tumble
