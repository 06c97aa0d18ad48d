#pragma once

#include <tumble/app/game.hpp>

#include "core/transform.hpp"

namespace tumble {

/// Maps the visible part of design space to the screen's pixels.
struct Viewport {
  Rect visible;
  /// The part of the screen that the game fills. Anything outside it is a letterbox bar.
  Rect pixels;
  /// The safe area: the part of `visible` that nothing, such as a notch, covers.
  Rect safe{};

  /// Fits the design area to a screen. `safe` is in screen pixels, and empty means the whole
  /// screen. `least_scale` is `GameDef::least_scale` in screen pixels.
  static Viewport fitted(Fit fit, Rect design, Vec2 screen, Rect safe = {}, float least_scale = 0);

  Transform to_pixels() const {
    const Vec2 scale = pixels.size() / visible.size();
    return Transform::of(pixels.min - visible.min * scale, {1, 0}, scale);
  }

  /// Returns the screen pixels per design pixel, rounded so that a replay stores it exactly.
  float density() const { return std::round(to_pixels().scale() * 64) / 64; }

  /// Returns the transform to design space from fractions of a window of this size in pixels.
  Transform from_window(Vec2 window) const {
    return to_pixels().inverse() * Transform::of({}, {1, 0}, window);
  }
};

}  // namespace tumble
