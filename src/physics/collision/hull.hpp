#pragma once

#include <array>
#include <span>

#include <tumble/core/geometry.hpp>

namespace tumble::physics {

inline constexpr double degrees_per_radian = 57.295779513082320877;

/// An angle, as its cosine and sine.
struct Rotation {
  float cosine = 1;
  float sine = 0;

  Vec2 turn(Vec2 v) const { return {cosine * v.x - sine * v.y, sine * v.x + cosine * v.y}; }
  Vec2 unturn(Vec2 v) const { return {cosine * v.x + sine * v.y, cosine * v.y - sine * v.x}; }
  /// Returns the rotation by the sum of the two angles.
  Rotation then(Rotation more) const {
    const Vec2 sum = more.turn({cosine, sine});
    return {sum.x, sum.y};
  }
};

/// Returns the rotation by an angle in degrees. Multiples of 90 degrees come out exact.
Rotation rotation_in_degrees(double degrees);

/// Returns the rotation by an angle in radians. It is fast for the small angles by which a body
/// turns within a tick.
inline Rotation rotation_in_radians(float radians) {
  const float square = radians * radians;
  if (!(square < 0.16F)) return rotation_in_degrees(radians * degrees_per_radian);
  return {1 - square * (0.5F - square * (1.0F / 24 - square * (1.0F / 720))),
          radians * (1 - square * (1.0F / 6 - square * (1.0F / 120 - square * (1.0F / 5040))))};
}

inline constexpr std::size_t most_corners = 8;

/// A corner of a convex polygon whose corners run counter-clockwise.
struct Corner {
  Vec2 point;
  /// The outward normal of the side that runs from this corner to the next.
  Vec2 normal;
};

/// The only collision shape: all the points within `radius` of a convex polygon. One corner makes a
/// circle, and two make a capsule or, with no radius, a segment of a chain.
struct Hull {
  Hull() = default;
  Hull(std::span<const Corner> outline, float rounding, Vec2 at, Rotation rotation) {
    place(outline, rounding, at, rotation);
  }

  /// Sets the hull to `outline`, rotated about the origin and then moved by `at`.
  void place(std::span<const Corner> outline, float rounding, Vec2 at, Rotation rotation) {
    count = outline.size();
    radius = rounding;
    for (std::size_t i = 0; i < outline.size(); ++i)
      room[i] = {at + rotation.turn(outline[i].point), rotation.turn(outline[i].normal)};
  }

  std::span<const Corner> corners() const { return {room.data(), count}; }
  /// Returns the end point of the side that starts at corner `side`.
  Vec2 end_of_side(std::size_t side) const { return room[side + 1 < count ? side + 1 : 0].point; }
  /// The support function: returns the greatest `dot(corner, direction)`, ignoring the radius.
  float support(Vec2 direction) const {
    float most = dot(room[0].point, direction);
    for (std::size_t i = 1; i < count; ++i) most = std::max(most, dot(room[i].point, direction));
    return most;
  }

  std::size_t count = 0;
  float radius = 0;
  std::array<Corner, most_corners> room;
};

/// Makes a hull from corners that must be distinct, convex and counter-clockwise.
Hull hull_of(std::span<const Vec2> points, float radius);

}  // namespace tumble::physics
