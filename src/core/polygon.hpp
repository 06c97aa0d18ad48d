#pragma once

#include <array>
#include <span>
#include <vector>

#include <tumble/core/geometry.hpp>

namespace tumble {

inline constexpr std::size_t most_polygon_points = 1024;
inline constexpr std::size_t most_line_points = 65536;

/// The points without those that lie within `tolerance` of the one kept before. A closed line also
/// loses a last point that repeats the first.
std::vector<Vec2> without_repeats(std::span<const Vec2> points, float tolerance, bool closed);

/// The outline, counter-clockwise, without repeated points or straight corners. One that crosses
/// itself or has no area is an error.
std::vector<Vec2> simple_polygon(std::span<const Vec2> points, float tolerance);

/// Positive if the points run counter-clockwise.
double signed_area(std::span<const Vec2> points);

/// Covers a result of `simple_polygon` with counter-clockwise triangles of its points' indices.
std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vec2> polygon);

/// Covers a result of `simple_polygon` with convex ones of at most `most_corners` corners.
std::vector<std::vector<Vec2>> convex_pieces(std::span<const Vec2> polygon,
                                             std::size_t most_corners);

}  // namespace tumble
