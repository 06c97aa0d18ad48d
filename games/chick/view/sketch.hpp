#pragma once

#include <tumble/kit/puzzle.hpp>

#include "chick/view/inks.hpp"

namespace chick {

/// Shows the line while the player is drawing it, and applies it as a move when the pen lifts.
class Sketch {
 public:
  Sketch(Scene& scene, const Node& parent, tumble::Audio& audio, const Ink& ink);

  void point(const tumble::Pointer& pointer, tumble::kit::Play& play);
  float length() const { return nib_ ? line_length(nib_->points()) : 0; }

 private:
  void show(Vec2 pointer);
  void end();

  Scene& scene_;
  tumble::Audio& audio_;
  InkLayer ink_;
  Node pencil_;
  /// A dotted line from the pen's tip to the pointer, shown while an obstacle holds the pen back.
  Node leash_;
  std::optional<tumble::physics::Nib> nib_;
  int pointer_ = 0;
  double last_scratch_ = -1;
};

}  // namespace chick
