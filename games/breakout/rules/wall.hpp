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
    /// -1 for an edge of the field.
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

  /// `heading` has length 1.
  std::optional<Hit> first_hit(Vec2 from, Vec2 heading, float distance, float radius) const;
  /// One hit, or with `energy` all that it takes. False if the cell was not harmed.
  bool strike(int cell, bool energy);
  /// Burns fuses and heals.
  void tick();

  /// Called with each brick as it breaks.
  std::function<void(const Brick&, int cell)> on_break;

 private:
  struct Slot {
    std::optional<Brick> brick;
    tumble::physics::Body body;
    /// Ticks until it heals, and until a blast reaches it. 0 is never.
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
  /// Ticks until no fuse or healing can be under way.
  int busy_ = 0;
};

}  // namespace breakout
