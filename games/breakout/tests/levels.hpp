#pragma once

#include "breakout/rules/paddle_moves.hpp"
#include "support/expect.hpp"

namespace breakout {

using tumble::ElementsAre;
using tumble::error_of;
using tumble::HasSubstr;

inline tumble::Level level_of(const std::vector<std::pair<tumble::Cell, Brick>>& bricks) {
  Layout layout;
  for (const auto& [at, brick] : bricks)
    layout.at(static_cast<std::size_t>(at.y) * columns + at.x) = brick;
  return {.game = "breakout", .rows = rows, .pieces = pieces_of(layout)};
}

inline int count(const Match& match, EventType type) {
  return static_cast<int>(
      std::count_if(match.events().begin(), match.events().end(),
                    [type](const tumble::Event& event) { return type_of(event) == type; }));
}

}  // namespace breakout
