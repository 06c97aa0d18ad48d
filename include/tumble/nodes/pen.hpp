#pragma once

#include <span>

#include <tumble/nodes/label.hpp>

namespace tumble {

/// Draws shapes, images and text for a canvas node, in immediate mode. Coordinates are design
/// pixels relative to the node, and the drawing is batched with the rest of the scene. A pen is
/// valid only inside the `CanvasDef::draw` call that receives it.
class Pen {
 public:
  struct State;
  /// For the engine's use. A game receives a pen in `CanvasDef::draw`.
  explicit Pen(State& state) : state_(state) {}
  Pen(const Pen&) = delete;
  Pen& operator=(const Pen&) = delete;

  /// Returns the area that is on the screen, in the pen's coordinates.
  Rect visible() const;

  /// Fills a rectangle, with rounded corners if `corner_radius` is above 0.
  void rect(Rect rect, Color color, float corner_radius = 0);
  /// Fills a circle that is centred on `at`.
  void circle(Vec2 at, float radius, Color color);
  /// Draws a segment or a polyline with round ends. A negative width is an `Error`.
  void line(Vec2 from, Vec2 to, float width, Color color);
  void line(std::span<const Vec2> points, float width, Color color);
  /// Fills a convex or concave polygon. It is an `Error` if the polygon crosses itself or has fewer
  /// than three different corners.
  void polygon(std::span<const Vec2> points, Color color);
  /// Draws an image stretched over `rect`. A missing or damaged image is an `InputError`.
  void image(std::string_view image, Rect rect, Color tint = {});
  /// Draws text in the bundled font, without translating it. The text is centred vertically on
  /// `at`, and `align` says whether its left edge, centre or right edge is there.
  void text(std::string_view text, Vec2 at, float font_size, Color color,
            Align align = Align::center);

 private:
  State& state_;
};

/// Describes a canvas: a node that the game draws with a `Pen`.
struct CanvasDef {
  /// Draws the node, once for each frame and camera. The frame rate depends on the display, so it
  /// should change nothing that affects play. Leaving it empty is an `Error`.
  std::function<void(Pen&)> draw{};
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

}  // namespace tumble
