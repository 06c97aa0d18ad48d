#pragma once

#include <tumble/physics/stroke.hpp>

namespace tumble::physics {

/// Simplifies samples into a `Stroke` that has no body yet. Its points are relative to `origin`,
/// which is set to where the body should go. With a width of 0, even a single point is accepted.
Stroke centre_line(std::span<const Vec2> samples, float width, const World& world, Vec2& origin);

/// Returns the definition of the body for a stroke's centre line, placed at `at`.
CompoundDef body_of_stroke(const std::vector<Vec2>& line, float width, const BodyDef& body,
                           const std::string& tag, Vec2 at, float rotation);

}  // namespace tumble::physics
