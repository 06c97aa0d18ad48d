#pragma once

#include "physics/dynamics/blow.hpp"
#include "physics/dynamics/contact_solver.hpp"
#include "physics/dynamics/joint_solver.hpp"

namespace tumble::physics {

/// Collisions, each at its own moment within a substep, and in order of time. So a blow passes
/// along a row of balls, and a ball leaves a wall with the speed that it had when it got there. One
/// that does not bounce is left to the solver, unless its island is narrow. The solver acts as a
/// stiff spring, from which a heavy crate would rebound.
///
/// The substep still moves each body along one straight line. A bounce at time t changes a
/// velocity, and moves the start of that line back by t times the change, so that it ends in the
/// right place.
class Impacts {
 public:
  /// Call at the start of a substep, when only the airborne bodies have had their kick.
  void resolve(SolverBodies& bodies, ContactSolver& contacts, JointSolver& joints, int substep);

 private:
  struct Impact {
    /// Seconds into the substep.
    float time;
    Id lane;
    Id contact;
  };
  /// A body that a blow reaches, with its velocity from before.
  struct Member {
    Id slot;
    Twist before;
  };

  /// When, from `now` on, a contact closes in this substep; negative if it does not.
  float closing_time(const ContactLane& lane, float now) const;
  /// How fast a point is closing at `time`.
  float closing_speed(const ContactLane& lane, std::size_t point, float time) const;
  /// Whether a point is closing fast enough for its rebound to outlast a tick.
  bool rebounds(Id contact, std::size_t point, float time);
  /// Whether the contact makes a blow at `time`.
  bool strikes(Id contact, float time);
  /// Notes the contact's first touch, and queues it if it is to make a blow.
  void examine(Id contact, float now);
  void strike(const Impact& impact);
  void add_member(Id slot);
  /// Adds a contact to the blow, with those of its points that touch at `time`.
  void add_contact(Id contact, float time, bool bounces);
  /// Finds the contacts and joints that bear an impact.
  void gather(const Impact& impact);
  int count_of(const ContactPair& contact) const {
    return contact.lane < counts_.size() ? counts_[contact.lane] : 0;
  }
  Island& island_of(const ContactLane& lane) const;
  /// What a body's velocity at `time` differs by from the one that it has in the solver.
  Twist gravity_lag(Id slot, float time) const;

  SolverBodies* bodies_ = nullptr;
  ContactSolver* contacts_ = nullptr;
  JointSolver* joints_ = nullptr;
  int substep_ = 0;
  /// A heap, with the earliest on top.
  std::vector<Impact> queue_;
  /// For each lane, how many blows it has begun in this substep; and the lanes for which that is
  /// not 0.
  std::vector<std::uint8_t> counts_;
  std::vector<Id> counted_;

  // The blow in hand, with the bodies and contacts that it has reached.
  Blow blow_;
  std::vector<Member> members_;
  std::vector<Id> reached_;
};

}  // namespace tumble::physics
