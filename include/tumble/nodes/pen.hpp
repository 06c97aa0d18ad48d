#pragma once

#include <span>

#include <tumble/nodes/label.hpp>

namespace tumble {

/// Draws from a canvas node's position, batched with everything else. Valid only in its callback.
class Pen {
 public:
  struct State;
  explicit Pen(State& state) : state_(state) {}
  Pen(const Pen&) = delete;
  Pen& operator=(const Pen&) = delete;

  /// What is on the screen, in the pen's own terms.
  Rect visible() const;

  void rect(Rect rect, Color color, float corner_radius = 0);
  void circle(Vec2 at, float radius, Color color);
  void line(Vec2 from, Vec2 to, float width, Color color);
  void line(std::span<const Vec2> points, float width, Color color);
  void polygon(std::span<const Vec2> points, Color color);
  void image(std::string_view image, Rect rect, Color tint = {});
  void text(std::string_view text, Vec2 at, float font_size, Color color,
            Align align = Align::center);

 private:
  State& state_;
};

struct CanvasDef {
  /// Called for each frame and camera. Frames depend on the display, so it should change nothing.
  std::function<void(Pen&)> draw{};
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

}  // namespace tumble
