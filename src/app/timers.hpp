#pragma once

#include <functional>
#include <map>
#include <memory>

#include <tumble/core/connection.hpp>

#include "core/duration.hpp"

namespace tumble {

/// A scene's timers. Those that are due in one tick fire in order of due time, and then of age.
class Timers {
 public:
  Connection after(float seconds, std::function<void()> callback);
  Connection every(float seconds, std::function<void()> callback);
  void tick();
  /// Call once a game tick, when no callback is running. It destroys cancelled timers, whenever
  /// enough ticks or new timers have come to pay for the search.
  void drop_cancelled();

 private:
  struct Timer {
    std::function<void()> callback;
    /// The time between firings, or 0 for a timer that fires once.
    Duration period;
    bool active = true;
  };

  Connection add(Duration wait, Timer timer);
  void sweep();

  Duration now_ = 0;
  std::uint64_t added_ = 0;
  /// How many timers the next sweep can afford to look at.
  std::size_t sweep_budget_ = 0;
  std::map<std::pair<Duration, std::uint64_t>, std::shared_ptr<Timer>> due_;
};

}  // namespace tumble
