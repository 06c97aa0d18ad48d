#pragma once

#include "chick/view/art.hpp"

namespace chick {

/// The display along the top of the level. It shows the ink that is left and the stars that the
/// line would earn, and then a countdown once the line is drawn.
class Gauge {
 public:
  Gauge(Scene& scene, const Node& parent, const Level& level, Color ink);

  void show_ink(float used);
  void show_clock(float seconds);

 private:
  const Level& level_;
  Node well_;
  Node ink_;
  std::array<Node, 3> stars_;
  Node clock_;
  tumble::Label seconds_;
};

}  // namespace chick
