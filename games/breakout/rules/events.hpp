#pragma once

#include <vector>

#include <tumble/core/time.hpp>
#include <tumble/levels/rules.hpp>

namespace breakout {

/// The types of Breakout's events. In an event about a brick, `piece` is the number of its cell.
enum class EventType {
  // In these ball events, `value` is the ball's id and `at` is its centre.
  launched,
  returned,
  bounced,
  recalled,
  ball_lost,
  // These are brick events. For `broke`, `value` is the combo count.
  clanged,
  dented,
  broke,
  exploded,
  grew,
  healed,
  // For `caught`, `value` is the `Bonus`. For `scored`, it is the points.
  caught,
  scored,
  shot,
  life_lost,
};

/// Collects the events of one tick.
struct Events {
  void add(EventType type, tumble::Vec2 at, int value = 0, int cell = -1) {
    list.push_back({static_cast<int>(type), cell, at, value});
  }

  std::vector<tumble::Event> list;
};

inline EventType type_of(const tumble::Event& event) { return static_cast<EventType>(event.type); }

inline int ticks_in(float seconds) {
  return static_cast<int>(std::lround(seconds * tumble::ticks_per_second));
}

}  // namespace breakout
