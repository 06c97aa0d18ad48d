#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <tumble/core/time.hpp>

namespace tumble {

/// The fixed-timestep accumulator, which works out how many ticks each frame must run.
class FrameClock {
 public:
  struct Frame {
    int ticks;
    /// How far the frame lies past the last of its ticks, from 0 to 1, for interpolation.
    float between;
  };

  /// The most ticks in one frame. After a stall the game loses time rather than racing to catch up.
  static constexpr int most_ticks = 8;

  /// Returns the ticks that are due for a frame at `now` seconds on a real clock.
  Frame at(double now) {
    owed_ += std::clamp((now - last_.value_or(now)) * ticks_per_second, 0.0, double{most_ticks});
    last_ = now;
    const auto ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return {ticks, static_cast<float>(owed_)};
  }

  /// Returns the ticks that are due for the next frame of a simulated display of exactly `hz`.
  Frame pretending(int hz) {
    parts_ += ticks_per_second;
    const int ticks = parts_ / hz;
    parts_ %= hz;
    return {ticks, static_cast<float>(parts_) / static_cast<float>(hz)};
  }

 private:
  std::optional<double> last_;
  double owed_ = 0;
  int parts_ = 0;
};

}  // namespace tumble
