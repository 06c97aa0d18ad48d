#pragma once

#include <tumble/physics/stroke.hpp>

namespace tumble::physics {

/// All of a stroke but its body. `origin` is where that is to be. With no width, a dot will do.
Stroke centre_line(std::span<const Vec2> samples, float width, const World& world, Vec2& origin);

/// For a centre line, and where it is to be.
CompoundDef body_of_stroke(const std::vector<Vec2>& line, float width, const BodyDef& body,
                           const std::string& tag, Vec2 at, float rotation);

}  // namespace tumble::physics
