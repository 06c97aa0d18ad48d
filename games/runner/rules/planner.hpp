#pragma once

#include <optional>

#include "runner/rules/runner_body.hpp"

namespace runner {

/// A planned jump: the tick at which the button is pressed, and how many ticks it is held.
struct Jump {
  /// Presses or releases the sprinter's jump button, if that is due at the sprinter's current tick.
  void make(RunnerBody& sprinter) const {
    if (sprinter.ticks() == tick) sprinter.mover.press_jump();
    if (sprinter.ticks() == tick + hold) sprinter.mover.release_jump();
  }

  int tick = 0;
  int hold = 0;
};

/// The jumps that cross a stretch of course without touching a wall, with timing that a person can
/// manage.
struct Plan {
  std::span<const Jump> jumps() const { return std::span{room}.first(count); }

  /// The sprinter once it has settled on the floor beyond the stretch. This is the same wherever in
  /// its take-off window each jump was made.
  RunnerBody end;
  std::array<Jump, 8> room{};
  std::size_t count = 0;
};

/// Searches for jumps that take the sprinter past `last_column`, by simulating the game's own
/// mover. Returns nothing if it finds no way.
std::optional<Plan> plan_way(const RunnerBody& start, int last_column,
                             const tumble::physics::Mover::IsSolid& is_solid);

}  // namespace runner
