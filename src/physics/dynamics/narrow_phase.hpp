#pragma once

#include "physics/collision/manifold.hpp"
#include "physics/collision/time_of_impact.hpp"
#include "physics/dynamics/step_scratch.hpp"

namespace tumble::physics {

/// A straight part of a body's path: how far it has moved from its pose as the part begins, and how
/// far it moves during it.
struct Leg {
  Twist from;
  Twist move;
};

/// The two shapes of a contact, each on a leg, measured from `origin`.
struct SweptPair {
  SweptPair(const State& state, const ContactPair& contact, const Leg& a, const Leg& b);

  /// The most by which the gap between them can change.
  float travel() const;

  /// The middle of the second shape, which is the smaller, as the tick begins.
  Vec2 origin;
  std::array<Sweep, 2> sweeps;
};

/// The thickness of the thinner dynamic body of a contact, up to half a metre.
float thickness_of(const State& state, const ContactPair& contact);

struct Collision {
  /// For the moment when the shapes first touch on their legs, or else pass closest. Its gaps are
  /// carried back to the start of the tick.
  ContactGeometry geometry;
  /// The gap as the legs begin.
  float gap = 0;
  /// Whether they may touch on their legs.
  bool meets = false;
};

/// There is no geometry if the shapes cannot come within `reach` of each other.
Collision collide(const State& state, const ContactPair& contact, const Leg& a, const Leg& b,
                  float reach);

/// Gives `forces`, which were found for the points of `before`, to those of `after`.
ContactForces carried_over(const ContactForces& forces, const ContactGeometry& before,
                           const ContactGeometry& after);

/// Measures the awake contacts from `first` on that have a pending body, wakes what they may
/// hit, and adds those that are near to `scratch.near`.
void collide_contacts(State& state, StepScratch& scratch, std::size_t first);

}  // namespace tumble::physics
