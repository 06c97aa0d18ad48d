#pragma once

#include <deque>

#include <tumble/kit/puzzle.hpp>

#include "rope/view/rope_nodes.hpp"

namespace rope {

/// Turns each finger's presses and swipes into moves, and draws the trail of those that cut.
class TouchInput {
 public:
  TouchInput(Scene& scene, const Node& parent, const tumble::Level& level,
             const RopeNodes& rope_nodes);

  void point(const tumble::Pointer& pointer, tumble::kit::Play& play);
  /// Fades the swipe trails by one step. Call this once in each tick.
  void fade_trails();

 private:
  struct Stroke {
    Vec2 from;
    Vec2 to;
    /// This falls from about 1 to 0 as the stroke fades.
    float freshness;
  };
  /// A finger that holds a rail's pin.
  struct Grip {
    int piece;
    /// The offset from the finger to the pin.
    Vec2 offset;
    int last_place = -1;
  };

  void press(const tumble::Pointer& pointer, tumble::kit::Play& play);
  void slide_to(Grip& grip, Vec2 at, tumble::kit::Play& play) const;

  const tumble::Level& level_;
  const RopeNodes& rope_nodes_;
  /// The rail pins that are being held, by pointer id.
  std::map<int, Grip> grips_;
  std::deque<Stroke> strokes_;
};

}  // namespace rope
