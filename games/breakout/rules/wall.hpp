#pragma once

#include <functional>
#include <optional>

#include <tumble/core/pool.hpp>
#include <tumble/physics/world.hpp>

#include "breakout/rules/events.hpp"
#include "breakout/rules/pieces.hpp"

namespace breakout {

/// The bricks and the field's edges: what a ball can hit, and what happens to it then.
class Wall {
 public:
  struct Hit {
    /// The cell of the brick that was hit, or -1 for an edge of the field.
    int cell;
    Vec2 normal;
    float distance;
  };

  /// `is_clear` says whether a new brick may grow in a rectangle.
  Wall(const Layout& layout, Events& events, tumble::Random& random,
       std::function<bool(Rect)> is_clear);

  const std::optional<Brick>& at(int cell) const { return cell_of(cell).brick; }
  int left_to_break() const { return left_to_break_; }
  bool has_stone() const;

  /// Sweeps a circle along `heading`, a unit vector, and returns its first hit within `distance`.
  std::optional<Hit> first_hit(Vec2 from, Vec2 heading, float distance, float radius) const;
  /// Hits the brick in a cell once, or destroys it outright if `energy` is set. Returns false if no
  /// damage was done.
  bool strike(int cell, bool energy);
  /// Advances the timers of spreading bomb blasts and of healing bricks.
  void tick();

  /// Called with each brick as it breaks.
  std::function<void(const Brick&, int cell)> on_break;

 private:
  struct Slot {
    std::optional<Brick> brick;
    tumble::physics::Body body;
    /// The ticks until the brick heals, and until a blast reaches it. 0 means never.
    int healing = 0;
    int fuse = 0;
  };

  Slot& cell_of(int cell) { return slots_[static_cast<std::size_t>(cell)]; }
  const Slot& cell_of(int cell) const { return slots_[static_cast<std::size_t>(cell)]; }
  void place(int cell, const Brick& brick);
  void destroy(int cell);
  void grow(int cell);

  Events& events_;
  tumble::Random& random_;
  std::function<bool(Rect)> is_clear_;
  tumble::physics::World world_;
  tumble::Pool<tumble::physics::Body> bodies_;
  std::array<Slot, cell_count> slots_;
  int left_to_break_ = 0;
  /// The ticks until every fuse and healing timer has run out. At 0, `tick` has nothing to do.
  int busy_ = 0;
};

}  // namespace breakout
