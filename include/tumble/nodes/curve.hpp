#pragma once

#include <span>

#include <tumble/nodes/label.hpp>

namespace tumble {

/// Describes a smooth line (a spline) through points that may change each tick, such as a rope, a
/// trail or a tail.
struct CurveDef {
  /// The points that the curve passes through, relative to `at`.
  std::vector<Vec2> points{};
  /// The thickness, in design pixels.
  float width = 6;
  /// The colour of the curve. Unset means `default_ink`, or the image's own colours if it has one.
  std::optional<Color> color{};
  /// An outline that runs along both sides of the curve.
  Outline outline{};
  /// The name of an image to draw along the curve. It is scaled to the curve's width, and repeated
  /// from its left to its right. Empty means a plain colour.
  std::string image{};
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

/// A node that draws a smooth line through points. Like a group it has no size of its own, so it
/// docks by its position, and its anchor has no effect.
class Curve : public Node {
 public:
  static const NodeType node_type;

  /// Replaces the points. If their number is unchanged, frames between ticks interpolate from the
  /// old points. More than 65,536 points is an `Error`.
  void set_points(std::span<const Vec2> points) const;
};

}  // namespace tumble
