#pragma once

#include "app/scene_state.hpp"
#include "app/viewport.hpp"
#include "gfx/painter.hpp"

namespace tumble {

/// Draws the `--debug` overlay, with the top scene's bodies and the cost of a frame, and the
/// timeline of a paused game.
class DebugOverlay {
 public:
  /// Records a frame's timing, in seconds: `when` it was drawn, and the `cost` of it and its ticks.
  void note_frame(double when, double cost);
  /// Draws the overlay. Flush the frame's own drawing first, so that its draw calls are counted.
  void draw(gfx::Painter& painter, SceneState& scene_state, const Viewport& view) const;

  /// The height of the timeline, at the top of the window, as a fraction of the window's height.
  static constexpr float timeline_share = 0.07F;
  static void draw_timeline(gfx::Painter& painter, SceneState& scene_state, Vec2 pixels,
                            std::int64_t tick, std::int64_t last);

 private:
  double last_frame_ = 0;
  /// The time between frames and the cost of a frame, in seconds, smoothed so that they can be
  /// read.
  double interval_ = 0;
  double cost_ = 0;
};

}  // namespace tumble
