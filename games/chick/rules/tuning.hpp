#pragma once

#include <array>

/// The chick game's tuning numbers, in design pixels, seconds and kilograms. A change to any of
/// them can break stored proofs.
namespace chick {

inline constexpr float cell = 75;
inline constexpr int columns = 10;
inline constexpr int most_rows = 22;
inline constexpr float gravity = 980;
inline constexpr int attack_seconds = 10;

inline constexpr float line_width = 8;
/// How far the pen strays from a finger to follow a surface.
inline constexpr float pen_give = 20;
inline constexpr int most_line_points = 100;
/// A line that takes no more than these shares of the ink earns a second star, and a third.
inline constexpr std::array<float, 2> star_shares{0.75F, 0.5F};

inline constexpr float chick_radius = 29;
/// A chick panics when an enemy is nearer than this distance, or when it moves faster than this
/// speed.
inline constexpr float fright_distance = 240;
inline constexpr float fright_speed = 150;
/// A chick drowns when its middle is in a water piece and less than this far above the surface.
inline constexpr float drowning_height = 4;

inline constexpr float spike_height = 46;
/// How fast a saw turns, in degrees a second.
inline constexpr float saw_spin = 400;
/// Water's surface is this far below the top of its cells.
inline constexpr float freeboard = 15;
/// Water lifts a line by up to this many times its weight, and slows it by this much a second.
inline constexpr float buoyancy = 5;
inline constexpr float water_drag = 7;

/// Densities are multiples of a chick's.
inline constexpr float crate_density = 0.6F;
inline constexpr float water_density = 4;

inline constexpr float enemy_radius = 15;
inline constexpr float enemy_speed = 330;
inline constexpr float lunge_speed = 480;
/// In each tick, an enemy's velocity moves this share of the way to the velocity that it wants.
inline constexpr float agility = 0.14F;
inline constexpr float first_enemy_seconds = 0.6F;
inline constexpr float seconds_between_enemies = 0.13F;
/// An enemy attacks the line when the line is this close ahead of it.
inline constexpr float attack_reach = 26;
/// The impulse of an enemy's shove on the line, and its largest sideways part as a share of its
/// upward part.
inline constexpr float shove = 620;
inline constexpr float shove_slant = 0.4F;
/// A shove adds at most `most_shove_speed` to a light line's speed. A tiny line would still spin
/// wildly, so it gains at most `shove_speed_by_mass` for each kilogram of its mass.
inline constexpr float most_shove_speed = 240;
inline constexpr float shove_speed_by_mass = 150;

}  // namespace chick
