#pragma once

#include "physics/box2d_math.hpp"

#include <box2d/b2_body.h>
#include <box2d/b2_joint.h>

namespace tumble::physics {

/// A constraint of ours, solved along with Box2D's own.
class Constraint {
 public:
  virtual ~Constraint() = default;
  virtual void begin(const b2SolverData& data) = 0;
  virtual void solve_velocities(const b2SolverData& data) = 0;
  /// True if it is met.
  virtual bool solve_positions(const b2SolverData& data) = 0;
};

struct RopeJointDef : b2JointDef {
  /// Null for a joint that only keeps its two bodies in one island.
  Constraint* constraint = nullptr;
};

}  // namespace tumble::physics

/// Box2D 2.4.1 dropped its rope joint but kept the type's number and `b2Body`'s friendship, so a
/// class of that name can stand there. A patch in cmake/patches adds it to the joints' factory.
class b2RopeJoint : public b2Joint {  // NOLINT(readability-identifier-naming)
 public:
  /// What the solver knows of a body.
  struct Member {
    int32 index;
    float inverse_mass;
    float inverse_inertia;
  };

  explicit b2RopeJoint(const b2JointDef* def)
      : b2Joint(def),
        constraint_(static_cast<const tumble::physics::RopeJointDef*>(def)->constraint) {}

  static Member member(const b2Body& body) {
    return {body.m_islandIndex, body.m_invMass, body.m_invI};
  }

  b2Vec2 GetAnchorA() const override { return m_bodyA->GetPosition(); }
  b2Vec2 GetAnchorB() const override { return m_bodyB->GetPosition(); }
  b2Vec2 GetReactionForce(float /*rate*/) const override { return {0, 0}; }
  float GetReactionTorque(float /*rate*/) const override { return 0; }

 protected:
  void InitVelocityConstraints(const b2SolverData& data) override {
    if (constraint_) constraint_->begin(data);
  }
  void SolveVelocityConstraints(const b2SolverData& data) override {
    if (constraint_) constraint_->solve_velocities(data);
  }
  bool SolvePositionConstraints(const b2SolverData& data) override {
    return !constraint_ || constraint_->solve_positions(data);
  }

 private:
  tumble::physics::Constraint* constraint_;
};
