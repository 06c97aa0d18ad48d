#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace tumble {

/// Kinetic scrolling along one axis, in pixels. The offset follows a finger, glides on after it is
/// lifted, and springs back from beyond either end.
class Scrolling {
 public:
  float offset() const { return offset_; }
  float end() const { return end_; }
  /// Returns the speed of a free glide, in pixels a tick.
  float speed() const { return speed_; }

  void set_end(float end) {
    if (end < std::exchange(end_, end) && offset_ > end) jump_to(end);
  }

  void jump_to(float offset) {
    stop();
    offset_ = inside(offset);
  }
  void glide_to(float offset) { target_ = inside(offset); }
  /// Returns the target of `glide_to`, or the present offset if there is no target.
  float aim() const { return target_.value_or(offset_); }
  void stop() {
    speed_ = dragged_ = 0;
    target_.reset();
  }

  void drag_by(float pixels) {
    const float beyond = offset_ - inside(offset_);
    // The drag meets more resistance the further it is pulled past an end.
    if (beyond * pixels > 0) pixels *= 0.5F * std::max(0.0F, 1 - std::abs(beyond) / most_stretch);
    offset_ = std::clamp(offset_ + pixels, -most_stretch, end_ + most_stretch);
    dragged_ += pixels;
  }

  void tick(bool held) {
    if (held || dragged_ != 0) {
      speed_ += (dragged_ - speed_) * 0.4F;
      dragged_ = 0;
    } else if (target_ || offset_ != inside(offset_)) {
      const float goal = inside(aim());
      speed_ = target_ ? 0 : speed_ * 0.5F;
      offset_ += speed_ + (goal - offset_) * 0.25F;
      if (std::abs(goal - offset_) < 0.5F) jump_to(goal);
    } else {
      speed_ = std::abs(speed_) < 0.3F ? 0 : speed_ * 0.95F;
      offset_ += speed_;
    }
  }

 private:
  static constexpr float most_stretch = 160;

  float inside(float offset) const { return std::clamp(offset, 0.0F, end_); }

  float offset_ = 0;
  float end_ = 0;
  float speed_ = 0;
  /// The distance dragged in this tick.
  float dragged_ = 0;
  std::optional<float> target_;
};

}  // namespace tumble
