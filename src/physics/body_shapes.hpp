#pragma once

#include "physics/dynamics/editing.hpp"
#include "physics/units.hpp"

namespace tumble::physics {

/// A body's parts, checked and turned into convex shapes, with their mass.
class BodyShapes {
 public:
  BodyShapes(std::span<const Part> parts, const BodyDef& body, Units units);

  std::span<const ShapeDef> all() const { return shapes_; }
  /// Sets the mass, inertia and centre of a dynamic body.
  void weigh(RigidBody& body, bool fixed_rotation) const;

 private:
  void add(const Circle& circle);
  void add(const Capsule& capsule);
  void add(const Box& box);
  void add(const Polygon& polygon);
  void add(const Chain& chain);
  void add(const ThickLine& line);
  std::vector<Vec2> checked_line(std::span<const Vec2> points, const char* noun, bool closed) const;
  ShapeDef& add_hull(std::span<const Vec2> corners, float radius);
  /// Adds a hull with the mass of all that it covers.
  void add_solid(std::span<const Vec2> corners, float radius);
  /// Adds a capsule with the mass of its straight part, so that where two meet is not counted
  /// twice.
  void add_rod(Vec2 from, Vec2 to, float width);
  /// `own_inertia` is about the centre.
  void add_mass(double area, Vec2 centre, double own_inertia);

  Units units_;
  bool dynamic_;
  /// Of the part being added. The density is in kg to the square pixel.
  ShapeDef material_;
  double density_ = 0;
  std::vector<ShapeDef> shapes_;
  /// Summed about the body's position.
  double mass_ = 0;
  double moment_x_ = 0;
  double moment_y_ = 0;
  double inertia_ = 0;
};

/// `RigidBody::rolling_arm` for a drawn line. Drag alone would let a nearly round one creep on for
/// a minute, so it resists rolling, the more the broader it is.
float rolling_arm_of(const ThickLine& line, float spin_damping);

}  // namespace tumble::physics
