#pragma once

#include <deque>

#include <tumble/kit/puzzle.hpp>

#include "rope/view/rope_nodes.hpp"

namespace rope {

/// Turns each finger's presses and swipes into moves, and draws the trail of those that cut.
class Fingers {
 public:
  Fingers(Scene& scene, const Node& parent, const tumble::Level& level, const RopeNodes& rigging);

  void point(const tumble::Pointer& pointer, tumble::kit::Play& play);
  /// Each tick.
  void fade_trails();

 private:
  struct Stroke {
    Vec2 from;
    Vec2 to;
    /// From 1 down to 0.
    float freshness;
  };
  /// A finger that holds a rail's pin.
  struct Grip {
    int piece;
    /// From the finger to the pin.
    Vec2 offset;
    int last_place = -1;
  };

  void press(const tumble::Pointer& pointer, tumble::kit::Play& play);
  void slide_to(Grip& grip, Vec2 at, tumble::kit::Play& play) const;

  const tumble::Level& level_;
  const RopeNodes& rope_nodes_;
  /// By pointer.
  std::map<int, Grip> grips_;
  std::deque<Stroke> strokes_;
};

}  // namespace rope
