#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runner/rules/tuning.hpp"

namespace runner {

enum class Pickup : std::uint8_t { none, coin, magnet, shield, double_jump };

/// One tile's width of a course.
struct Column {
  /// Whether the tile in this row is solid. Every row below 0 is part of the floor.
  bool is_solid(int row) const {
    return row < 0 ? has_floor : row < sky_rows && (blocks >> static_cast<unsigned>(row) & 1U) != 0;
  }

  bool has_floor = true;
  /// A bit mask of the rows that have a block. Bit 0 is the row just above the floor.
  unsigned blocks = 0;
  Pickup prize = Pickup::none;
  /// The height of the prize's centre above the floor.
  float prize_height = 0;
};

/// Returns the ready-made stretches of course, which are the Tiled maps in set-pieces/.
std::span<const std::vector<Column>> set_pieces();

}  // namespace runner
