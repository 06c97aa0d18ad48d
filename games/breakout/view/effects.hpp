#pragma once

#include <tumble/core/random.hpp>

#include "breakout/rules/events.hpp"
#include "breakout/view/art.hpp"

namespace breakout {

/// Shows particles, rings, floating text and screen shake. They have their own random generator, so
/// they never affect play.
class Effects {
 public:
  Effects(Scene& scene, bool shakes);

  /// Shows the effect for an event. `color` is the colour of the event's brick, if it has one.
  void show(const tumble::Event& event, Color color);
  void celebrate();
  void update();

 private:
  void ring(Vec2 at, Color color, float radius);
  void say(const std::string& text, Vec2 at);

  Scene& scene_;
  bool shakes_;
  tumble::Random random_;
  tumble::Particles shards_;
  tumble::Particles stars_;
  tumble::Particles hearts_;
  Node words_;
  /// How far the camera is shaking, in design pixels.
  float shake_ = 0;
  /// How far the shaking has moved the camera.
  Vec2 jolt_;
};

}  // namespace breakout
