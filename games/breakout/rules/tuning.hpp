#pragma once

#include <array>

#include <tumble/core/geometry.hpp>

// Breakout's numbers, in design pixels, seconds and degrees. Changing one changes how stored
// replays play, so it means a new `rules_version`, and a new version of the arcade.
namespace breakout {

using tumble::Rect;
using tumble::Vec2;

inline constexpr int rules_version = 1;

inline constexpr Vec2 design_size{750, 1334};
/// The playing field. A ball that falls out of the bottom is lost.
inline constexpr Rect field{{25, 140}, {725, 1200}};
inline constexpr int columns = 14;
inline constexpr int rows = 18;
inline constexpr Vec2 brick_size{50, 34};

inline constexpr float ball_radius = 12;
inline constexpr float first_speed = 600;
inline constexpr float speed_per_hit = 4;
inline constexpr float slowest = 420;
inline constexpr float fastest = 1000;
/// The ball's top speed with the fast bonus.
inline constexpr float very_fastest = 1200;
inline constexpr float fast_factor = 1.3F;
inline constexpr float slow_factor = 0.65F;
/// A ball's heading, a unit vector, always has at least these vertical and horizontal components.
inline constexpr float least_vertical = 0.3F;
inline constexpr float least_horizontal = 0.05F;
/// These are distances, in field heights, that a ball flies without returning or doing damage.
/// After `steer_after` its bounces are bent toward a brick or the paddle. After `recall_after` it
/// counts as trapped, and is put back on the paddle.
inline constexpr float steer_after = 2.5F;
inline constexpr float recall_after = 9.5F;
inline constexpr int most_balls = 9;

inline constexpr float paddle_top = 250;
inline constexpr float paddle_height = 36;
inline constexpr float paddle_width = 150;
inline constexpr float wide_width = 230;
inline constexpr float narrow_width = 100;
inline constexpr float paddle_growth = 400;  // px/s
/// The angle from vertical at which a ball leaves the very end of the paddle.
inline constexpr float steepest_return = 60;
/// A served ball sits this far from the paddle's middle.
inline constexpr float serve_offset = 22;
inline constexpr float sticky_hold_seconds = 2.5F;
inline constexpr float floor_top = 190;

inline constexpr float heal_seconds = 7;
inline constexpr float fuse_seconds = 0.08F;
inline constexpr float capsule_radius = 24;
inline constexpr float capsule_speed = 260;
inline constexpr float cannon_inset = 14;
inline constexpr float laser_speed = 1400;
inline constexpr float laser_seconds_between = 0.4F;
/// With no damage done for this long, a bonus falls to help with the last bricks.
inline constexpr float mercy_seconds = 20;

inline constexpr int first_lives = 3;
inline constexpr int most_lives = 6;
inline constexpr int points_per_hit = 10;
inline constexpr int points_per_brick = 50;
/// A brick scores this much extra for each brick already broken since a ball last met the paddle.
inline constexpr int points_per_combo = 10;
inline constexpr int longest_combo = 15;
inline constexpr int points_per_star = 500;
inline constexpr int usual_bonus_points = 500;

enum class Bonus { points, life, multi, wide, narrow, sticky, laser, energy, fast, slow, floor };
inline constexpr std::size_t bonus_count = 11;
/// How long each bonus lasts, in the order of `Bonus`. A bonus that acts only once has 0.
inline constexpr std::array<float, bonus_count> bonus_seconds{0, 0, 0, 18, 10, 15, 8, 6, 8, 10, 15};

}  // namespace breakout
