#pragma once

#include <tumble/core/geometry.hpp>

// Lengths are in design pixels, speeds in px/s, and accelerations in px/s².
namespace rope {

using tumble::Vec2;

inline constexpr int columns = 10;
inline constexpr float cell = 75;
inline constexpr float gravity = 1200;

inline constexpr float candy_radius = 28;
/// The share of its speed that the candy loses in a second.
inline constexpr float candy_drag = 0.06F;
/// How near the candy's centre must pass to the centre of each of these pieces to trigger it.
inline constexpr float star_reach = 62;
inline constexpr float mouth_reach = 82;
inline constexpr float bubble_reach = 64;
inline constexpr float portal_reach = 48;

/// The share of its speed that the candy keeps as a bubble takes it.
inline constexpr float bubble_catch = 0.3F;
inline constexpr float bubble_lift = 480;
/// The drag on candy in a bubble, per second. With the lift above, a bubble rises at 192 px/s.
inline constexpr float bubble_drag = 2.5F;

/// What a puff adds to the speed of candy at its nozzle. At the end of its range it adds half.
inline constexpr float puff_speed = 520;
inline constexpr float puff_range = 6 * cell;
inline constexpr float puff_half_width = 1.4F * cell;
inline constexpr int puff_rest_ticks = 12;

inline constexpr float bouncer_thickness = 26;
inline constexpr float least_bounce_speed = 700;
inline constexpr float most_bounce_speed = 1400;
/// The distance from the centre line of a row of spikes to their tips.
inline constexpr float spike_reach = 12;
inline constexpr float least_portal_speed = 180;

/// Each tick a sliding pin covers this share of the way to the finger, up to its top speed.
inline constexpr float rail_follow = 0.14F;
inline constexpr float rail_speed = 660;

/// Densities are multiples of the candy's.
inline constexpr float crate_density = 0.25F;
inline constexpr float weight_density = 6;
inline constexpr float weight_radius = 34;
inline constexpr float water_density = 2.2F;
/// The drag of water, per second, and the speed of each step of its current.
inline constexpr float water_drag = 2;
inline constexpr float current_speed = 50;

/// How far outside the level loose candy may go before it is lost. The top margin is larger,
/// because the candy may still fall back in.
inline constexpr float side_margin = 80;
inline constexpr float top_margin = 600;

}  // namespace rope
