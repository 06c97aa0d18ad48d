#pragma once

#include <tumble/nodes/pen.hpp>

#include "nodes/drawable.hpp"

namespace tumble {

/// The numbers that `quick_direction` works with.
struct DirectionTerms {
  /// Adding 1.5 * 2^23 rounds a float to a whole number.
  float rounder = 12582912;
  float turns_in_degree = 1.0F / 360;
  float pi = 3.14159265F;
  std::array<float, 5> sine{1, -0.16666657F, 8.3330173e-3F, -1.9806615e-4F, 2.6000548e-6F};
  std::array<float, 4> cosine{-0.49999932F, 4.1663989e-2F, -1.3855927e-3F, 2.3194386e-5F};
};

/// Approximates `direction` to five decimal places, several times as fast. Use it only for drawing.
inline Vec2 quick_direction(float degrees, const DirectionTerms& terms = {}) {
  const auto& [rounder, turns_in_degree, pi, a, b] = terms;
  const float one = a[0];
  const float turns = degrees * turns_in_degree;
  const float half = (turns - ((turns + rounder) - rounder)) * pi;
  const float s = half * half;
  const float sine = half * (one + s * (a[1] + s * (a[2] + s * (a[3] + s * a[4]))));
  const float cosine = one + s * (b[0] + s * (b[1] + s * (b[2] + s * b[3])));
  return {one - (sine + sine) * sine, (sine + sine) * cosine};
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
