#pragma once

#include <tumble/nodes/pen.hpp>

#include "nodes/drawable.hpp"

namespace tumble {

/// Approximates `direction` to five decimal places, several times as fast. Use it only for drawing.
inline Vec2 quick_direction(float degrees) {
  constexpr float rounder = 12582912;  // Adding 1.5 * 2^23 rounds a float to a whole number.
  const float turns = degrees * (1.0F / 360);
  const float half = (turns - ((turns + rounder) - rounder)) * 3.14159265F;
  const float s = half * half;
  const float sine =
      half *
      (1 + s * (-0.16666657F + s * (8.3330173e-3F + s * (-1.9806615e-4F + s * 2.6000548e-6F))));
  const float cosine =
      1 + s * (-0.49999932F + s * (4.1663989e-2F + s * (-1.3855927e-3F + s * 2.3194386e-5F)));
  return {1 - 2 * sine * sine, 2 * sine * cosine};
}

struct Pen::State {
  gfx::Painter& painter;
  Tree& tree;
  Transform to_pixels;
  Color tint{};
};

/// The settings with which `draw_tree` draws a scene's nodes in one frame.
struct TreeDrawSettings {
  /// The transform from the screen's design pixels to real pixels.
  Transform to_pixels;
  /// How far the frame is from the tick before the latest (0) to the latest (1).
  float between = 1;
  float opacity = 1;
};

/// Draws a scene: first the cameras that render to textures, then the world through each of the
/// other cameras, and then the HUD.
void draw_tree(Tree& tree, gfx::Painter& painter, const TreeDrawSettings& settings);

}  // namespace tumble
