#pragma once

#include "app/scene_state.hpp"
#include "app/viewport.hpp"
#include "gfx/painter.hpp"

namespace tumble {

/// What `--debug` shows: the top scene's bodies, and what a frame costs.
class DebugOverlay {
 public:
  /// Both in seconds: when the frame was drawn, and the work it took with its ticks.
  void note_frame(double when, double cost);
  /// Call it when the frame's own drawing is flushed.
  void draw(gfx::Painter& painter, SceneState& scene_state, const Viewport& view) const;

  /// Of the window's height, at its top.
  static constexpr float timeline_share = 0.07F;
  static void draw_timeline(gfx::Painter& painter, SceneState& scene_state, Vec2 pixels,
                            std::int64_t tick, std::int64_t last);

 private:
  double last_frame_ = 0;
  /// Smoothed, so that they can be read.
  double interval_ = 0;
  double cost_ = 0;
};

}  // namespace tumble
