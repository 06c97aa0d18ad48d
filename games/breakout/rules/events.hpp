#pragma once

#include <vector>

#include <tumble/core/time.hpp>
#include <tumble/levels/rules.hpp>

namespace breakout {

/// The types of Breakout's events. For those of bricks, `piece` is the cell's number.
enum class Happened {
  // `value` is the ball's id, and `at` its centre.
  launched,
  returned,
  bounced,
  recalled,
  ball_lost,
  // For `broke`, `value` is the combo.
  clanged,
  dented,
  broke,
  exploded,
  grew,
  healed,
  // `value` is the bonus; for `scored`, the points.
  caught,
  scored,
  shot,
  life_lost,
};

struct Events {
  void add(Happened type, tumble::Vec2 at, int value = 0, int cell = -1) {
    list.push_back({static_cast<int>(type), cell, at, value});
  }

  std::vector<tumble::Event> list;
};

inline Happened type_of(const tumble::Event& event) { return static_cast<Happened>(event.type); }

inline int ticks_in(float seconds) {
  return static_cast<int>(std::lround(seconds * tumble::ticks_per_second));
}

}  // namespace breakout
