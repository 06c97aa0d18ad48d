#pragma once

#include <span>
#include <vector>

#include <tumble/core/geometry.hpp>

namespace tumble {

/// The farthest that a simplified line may stray from its samples, in design pixels.
inline constexpr float simplifying_tolerance = 1.5F;

/// Extends a simplified line by one more sample. Only its last point ever moves, so a line that is
/// being drawn does not shimmer. `skipped` holds the samples that its last segment replaces.
void extend_simplified(std::vector<Vec2>& line, std::vector<Vec2>& skipped, Vec2 sample);

/// Returns the line with its corners rounded, each as widely as is possible without moving the line
/// by more than `tolerance`.
std::vector<Vec2> with_round_corners(std::span<const Vec2> line, float tolerance);

}  // namespace tumble
