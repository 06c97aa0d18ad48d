#pragma once

#include <optional>

#include "physics/dynamics/narrow_phase.hpp"

// Continuous collision: checks the paths that the solver gave the bodies.
namespace tumble::physics {

struct Meeting {
  /// From 0 to 1 through the tick.
  float time = 0;
  /// On the surface of the first shape.
  Vec2 point;
  Vec2 normal;
};

/// The first moment of the solved tick at which a contact's shapes overlap by `depth`.
std::optional<Meeting> first_meeting(const State& state, const StepScratch& scratch,
                                     const ContactPair& contact, float depth);

/// A body that is knocked off its expected path can run into what the solver was not told of. This
/// finds such contacts for the pending bodies, and adds to `to_retry` the bodies that must be
/// solved again with them. If there can be no retry, it holds those bodies back where they meet.
void catch_missed_contacts(State& state, StepScratch& scratch, std::vector<Id>& to_retry);

/// The last guard, once the tick is solved: holds back any body that went most of the way into one
/// that cannot give way, whatever the solver made of their contact.
void guard_walls(State& state, StepScratch& scratch);

/// Whether the island of an awake dynamic body may be solved again in this tick. It is true for any
/// other body.
bool may_retry(const StepScratch& scratch, Id body);

}  // namespace tumble::physics
