#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/collision/time_of_impact.hpp"
#include "physics/dynamics/step_scratch.hpp"

namespace tumble::physics {

/// A straight part of a body's path: how far it has moved from its pose as the part begins, and how
/// far it moves during it.
struct PathSegment {
  Twist from;
  Twist move;
};

/// The two shapes of a contact, each on a leg, measured from `origin`.
struct SweptPair {
  SweptPair(const State& state, const ContactPair& contact, const PathSegment& a,
            const PathSegment& b);

  /// Returns the most by which the gap between the shapes can change.
  float travel() const;

  /// The centre of the second shape as the tick begins. That shape is usually the smaller.
  Vec2 origin;
  std::array<Sweep, 2> sweeps;
};

/// Returns the thickness of the thinner dynamic body of a contact, up to half a metre.
float thickness_of(const State& state, const ContactPair& contact);

/// The narrow phase's result for one pair of shapes.
struct Collision {
  /// The geometry at the moment when the shapes first touch on their legs, or else pass closest.
  /// Its gaps are carried back to the start of the tick.
  ContactGeometry geometry;
  /// The gap as the legs begin.
  float gap = 0;
  /// Whether the shapes may touch on their legs.
  bool meets = false;
};

/// Collides a contact's shapes as they move along two legs. The result has no geometry if they
/// cannot come within `reach` of each other.
Collision collide(const State& state, const ContactPair& contact, const PathSegment& a,
                  const PathSegment& b, float reach);

/// Maps `forces`, which were found for the points of `before`, to the points of `after`, for warm
/// starting.
ContactForces carried_over(const ContactForces& forces, const ContactGeometry& before,
                           const ContactGeometry& after);

/// Runs the narrow phase: measures the awake contacts from `first` on that have a pending body,
/// wakes what they may hit, and adds those that are near to `scratch.near`.
void collide_contacts(State& state, StepScratch& scratch, std::size_t first);

}  // namespace tumble::physics
