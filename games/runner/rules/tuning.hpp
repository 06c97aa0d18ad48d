#pragma once

#include <tumble/physics/mover.hpp>

/// The runner's tuning numbers, in design pixels and seconds. A change to any of them can break
/// stored proofs and ghosts.
namespace runner {

inline constexpr int tile = 32;
/// Rows of tiles above the floor, whose top is at y = 0.
inline constexpr int sky_rows = 12;

/// The speed rises evenly from `first_speed` to `top_speed`, over `seconds_to_top_speed`.
inline constexpr int first_speed = 330;
inline constexpr int top_speed = 480;
inline constexpr int seconds_to_top_speed = 100;

/// The runner's place, in tiles from the left edge, and how fast it makes up lost ground.
inline constexpr int home_column = 7;
inline constexpr float regain_speed = 45;
inline constexpr tumble::physics::MoverDef legs{.at = {home_column * tile, 0},
                                                .size = {22, 38},
                                                .tile = tile,
                                                .jump_height = 3.5F * tile,
                                                .rise_time = 0.3F,
                                                .hop_height = 48};
/// The run is lost once the runner's feet are this far below the floor.
inline constexpr float deepest_fall = 96;

/// How many columns of flat ground a course starts with.
inline constexpr int run_up = 32;
// How often the generator proposes each kind of obstacle and prize after the flat start.
inline constexpr float gap_chance = 0.1F;
inline constexpr float wall_chance = 0.1F;
inline constexpr float set_piece_chance = 0.012F;
inline constexpr int columns_to_a_coin = 5;
inline constexpr int columns_to_a_power = 170;
/// An obstacle is kept only if it can be cleared from any of `take_off_window` ticks in a row, with
/// `rest_ticks` on the ground before each jump.
inline constexpr int take_off_window = 6;
inline constexpr int rest_ticks = 8;

inline constexpr float grab_distance = 34;
inline constexpr float magnet_distance = 170;
inline constexpr int power_seconds = 12;
/// Once it has been used, a shield lasts for this many ticks.
inline constexpr int whole_shield = 60;
/// When the runner's feet are `rescue_depth` down a gap, a shield throws it up by `rescue_height`.
inline constexpr float rescue_depth = 20;
inline constexpr float rescue_height = 150;

}  // namespace runner
