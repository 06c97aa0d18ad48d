#pragma once

#include "physics/dynamics/contact_solver.hpp"
#include "physics/dynamics/joint_solver.hpp"

namespace tumble::physics {

/// Bounces, each at its own moment within a substep, and in order of time. So a blow passes along a
/// row of balls, and a ball leaves a wall with the speed that it had when it got there.
///
/// The substep still moves each body along one straight line. A bounce at time t changes a velocity,
/// and moves the start of that line back by t times the change, so that it ends in the right place.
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
  /// Notes the contact's first touch, and queues it if it is to bounce.
  void examine(Id contact, float now);
  void bounce(const Impact& impact);
  void add_member(Id slot);
  /// Adds a contact to the blow, with those of its points that touch at `time`.
  void add_contact(Id contact, float time, bool bounces);
  /// Makes the blow's contacts and joints stop all closing.
  void absorb();
  /// What a body's velocity at `time` differs by from the one that it has in the solver.
  Twist gravity_lag(Id slot, float time) const;

  SolverBodies* bodies_ = nullptr;
  ContactSolver* contacts_ = nullptr;
  JointSolver* joints_ = nullptr;
  int substep_ = 0;
  /// A heap, with the earliest on top.
  std::vector<Impact> queue_;
  /// For each lane, how often it has bounced in this substep; and the lanes for which that is not 0.
  std::vector<std::uint8_t> counts_;
  std::vector<Id> counted_;

  // The blow in hand. Each of its contacts has a batch to itself.
  std::vector<Member> members_;
  std::vector<Id> systems_;
  std::vector<Id> blow_contacts_;
  std::vector<ContactBatch> blow_;
  std::vector<float> bounces_;
};

}  // namespace tumble::physics
