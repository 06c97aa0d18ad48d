#pragma once

#include "physics/dynamics/editing.hpp"
#include "physics/units.hpp"

namespace tumble::physics {

/// Validates a body's parts, turns them into convex shapes and adds up their mass.
class BodyShapes {
 public:
  BodyShapes(std::span<const Part> parts, const BodyDef& body, Units units);

  std::span<const ShapeDef> all() const { return shapes_; }
  /// Sets the mass, inertia and centre of mass of a dynamic body.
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
  /// Adds a hull, with the mass of its whole area.
  void add_solid(std::span<const Vec2> corners, float radius);
  /// Adds a capsule with the mass of only its straight part, so that the overlap where two meet is
  /// not counted twice.
  void add_rod(Vec2 from, Vec2 to, float width);
  /// Adds a shape's mass to the sums. `own_inertia` is about the shape's own centre, at a density
  /// of 1.
  void add_mass(double area, Vec2 centre, double own_inertia);

  Units units_;
  bool dynamic_;
  /// The material and density of the part being added. The density is in kg per square pixel.
  ShapeDef material_;
  double density_ = 0;
  std::vector<ShapeDef> shapes_;
  /// The total mass, and its first and second moments about the body's position.
  double mass_ = 0;
  double moment_x_ = 0;
  double moment_y_ = 0;
  double inertia_ = 0;
};

/// Returns `RigidBody::rolling_arm` for a drawn line. Damping alone would let a nearly round line
/// creep on for a minute, so it gets rolling resistance in proportion to its breadth.
float rolling_arm_of(const ThickLine& line, float spin_damping);

}  // namespace tumble::physics
