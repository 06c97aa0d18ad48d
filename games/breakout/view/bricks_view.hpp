#pragma once

#include <tumble/core/pool.hpp>

#include "breakout/rules/wall.hpp"
#include "breakout/view/art.hpp"

namespace breakout {

/// Shows the wall's bricks.
class BricksView {
 public:
  BricksView(Scene& scene, const Wall& wall);

  /// Brings an event's cell up to date.
  void show(const tumble::Event& event);
  /// Of the brick that is there or was last.
  Color color_at(int cell) const { return colors_[static_cast<std::size_t>(cell)]; }

 private:
  struct Parts {
    Node node;
    Sprite shadow;
    Sprite fill;
    Sprite edge;
    Sprite mark;
    Sprite pips;
    Sprite crack;
    Sprite sparkle;
    friend bool operator==(const Parts&, const Parts&) = default;
  };

  Parts make_parts();
  void refresh(int cell);

  Scene& scene_;
  const Wall& wall_;
  tumble::Pool<Parts> pool_;
  std::array<std::optional<Parts>, cell_count> shown_;
  std::array<Color, cell_count> colors_;
};

}  // namespace breakout
