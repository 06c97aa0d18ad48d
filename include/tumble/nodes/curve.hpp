#pragma once

#include <span>

#include <tumble/nodes/label.hpp>

namespace tumble {

/// A smooth line through points that may change each tick: a rope, a trail, a tail.
struct CurveDef {
  std::vector<Vec2> points{};
  float width = 6;
  /// Unset means `default_ink`, or the image's own colours.
  std::optional<Color> color{};
  /// Runs along both sides.
  Outline outline{};
  /// If given, it is scaled to the width and repeated from left to right along the curve.
  std::string image{};
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

class Curve : public Node {
 public:
  static const NodeType node_type;

  /// If there are as many as before, frames show them on their way.
  void set_points(std::span<const Vec2> points) const;
};

}  // namespace tumble
