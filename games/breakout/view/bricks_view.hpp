#pragma once

#include <tumble/core/pool.hpp>

#include "breakout/rules/wall.hpp"
#include "breakout/view/art.hpp"

namespace breakout {

/// The sprites of one brick. They can be reused to show a different brick.
struct BrickLook {
  BrickLook(Scene& scene, const Node& parent);
  /// Shows this brick. `cell` picks one of the uneven outlines, so that neighbours differ.
  void show(const Brick& brick, int cell) const;
  friend bool operator==(const BrickLook&, const BrickLook&) = default;

  Node node;
  Sprite shadow;
  Sprite fill;
  Sprite edge;
  Sprite mark;
  Sprite pips;
  Sprite crack;
  Sprite sparkle;
};

/// Shows the wall's bricks.
class BricksView {
 public:
  BricksView(Scene& scene, const Wall& wall);

  /// Updates and animates the brick that an event is about.
  void show(const tumble::Event& event);
  /// Returns the colour of the brick that is in a cell, or that was there last.
  Color color_at(int cell) const { return colors_[static_cast<std::size_t>(cell)]; }

 private:
  void refresh(int cell);

  const Wall& wall_;
  tumble::Pool<BrickLook> pool_;
  std::array<std::optional<BrickLook>, cell_count> shown_;
  std::array<Color, cell_count> colors_;
};

}  // namespace breakout
