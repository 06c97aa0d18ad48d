#pragma once

#include <optional>

#include "physics/dynamics/narrow_phase.hpp"

// Continuous collision detection checks the paths that the solver gave the bodies. A `SweepHit` is
// when and where two shapes first meet on those paths.
namespace tumble::physics {

struct SweepHit {
  /// The time of impact, from 0 to 1 through the tick.
  float time = 0;
  /// The point of impact, on the surface of the first shape.
  Vec2 point;
  Vec2 normal;
};

/// Finds the first moment of the solved tick at which a contact's shapes overlap by `depth`.
std::optional<SweepHit> first_meeting(const State& state, const StepScratch& scratch,
                                      const ContactPair& contact, float depth);

/// Finds the contacts that the solver missed because a pending body was knocked off its expected
/// path, and adds to `to_retry` the bodies that must be solved again with them. If there can be no
/// retry, it stops those bodies where they meet.
void catch_missed_contacts(State& state, StepScratch& scratch, std::vector<Id>& to_retry);

/// The last guard against tunnelling, once the tick is solved. It stops any body that went most of
/// the way into a static or kinematic one, whatever the solver made of their contact.
void guard_walls(State& state, StepScratch& scratch);

/// Whether the island of an awake dynamic body may be solved again in this tick. It is true for any
/// other body.
bool may_retry(const StepScratch& scratch, Id body);

}  // namespace tumble::physics
