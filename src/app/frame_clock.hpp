#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <tumble/core/time.hpp>

namespace tumble {

/// Says how many ticks each frame must run.
class FrameClock {
 public:
  struct Frame {
    int ticks;
    /// How far the frame lies past the last of them, from 0 to 1.
    float between;
  };

  /// After a stall the game loses time, and does not race to catch up.
  static constexpr int most_ticks = 8;

  /// For a frame at `now` seconds by a real clock.
  Frame at(double now) {
    owed_ += std::clamp((now - last_.value_or(now)) * ticks_per_second, 0.0, double{most_ticks});
    last_ = now;
    const auto ticks = static_cast<int>(owed_);
    owed_ -= ticks;
    return {ticks, static_cast<float>(owed_)};
  }

  /// For the next frame of a display of exactly this rate.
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
