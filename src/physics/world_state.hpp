#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <tumble/physics/world.hpp>

#include "core/signal.hpp"
#include "core/slots.hpp"
#include "physics/dynamics/step.hpp"
#include "physics/rope/ropes.hpp"
#include "physics/units.hpp"

namespace tumble::physics {

/// What the API knows of a body beyond its `RigidBody`.
struct BodyRecord {
  /// The body's creation number. Lists of bodies are returned in this order.
  std::uint64_t serial = 0;
  std::string tag{};
  std::uint32_t teleports = 0;
  /// The body's index in the world's `moves`, or `no_id`.
  Id move = no_id;
};

/// The state of a kinematic body's `move_to` and `turn_to`.
struct KinematicMove {
  Id body = no_id;
  /// The position and angle that the body is to reach in the next step.
  std::optional<Vec2> target{};
  std::optional<float> target_degrees{};
  /// The velocity that the last step's move added to the body's own.
  Twist added{};
};

/// The part of a world that `World::copy` copies: everything but callbacks and scratch memory.
struct WorldValue {
  /// A token that a world shares with all its copies, which tells them from other worlds.
  std::shared_ptr<const void> family = std::make_shared<char>();
  Units units;
  /// Each of these three settings puts a lower bound on the number of substeps.
  int velocity_iterations = 0;
  int position_iterations = 0;
  int substeps = 0;
  State core;
  /// The allocators of handles. An index from one of them is also the index in `core` or `ropes`.
  Slots body_slots;
  Slots joint_slots;
  Slots rope_slots;
  std::vector<BodyRecord> bodies;
  std::vector<KinematicMove> moves;
  Ropes ropes;
  std::uint64_t bodies_made = 0;
  std::int64_t steps = 0;
};

/// The implementation of `World`, and the owner to which body, joint and rope handles refer.
struct WorldState : WorldValue {
  static constexpr const char* noun = "world";

  struct BodyCallbacks {
    Signal<Body, const Contact&> touched;
    Signal<Body, const Contact&> separated;
  };
  struct RopeCallbacks {
    Signal<Vec2> cut;
    std::function<void()> removed;
  };

  explicit WorldState(const WorldDef& def);
  WorldState(const WorldState&) = delete;
  WorldState& operator=(const WorldState&) = delete;

  static WorldState& of(const World& world) { return world.state(); }
  static WorldState& of(const Body& body) {
    return owner(body.handle_, &WorldState::body_slots, "body");
  }
  static WorldState& of(const Joint& joint) {
    return owner(joint.handle_, &WorldState::joint_slots, "joint");
  }
  static WorldState& of(const Rope& rope) {
    return owner(rope.handle_, &WorldState::rope_slots, "rope");
  }
  static Id index_of(const Rope& rope) { return rope.handle_.index; }
  static Id index_of(const Body& body) { return body.handle_.index; }
  static BodyRecord& record(const Body& body) { return of(body).bodies[index_of(body)]; }
  static RigidBody& rigid(const Body& body) { return of(body).core.bodies[index_of(body)]; }
  Body handle(Id index) const;
  Rope rope_handle(Id index) const;
  /// Returns handles for these body indices, oldest first, without repeats.
  std::vector<Body> handles(std::vector<Id> indices) const;

  /// Implements `World::counterpart`. `slots` are those of the handle's kind.
  template <class Handle>
  Handle counterpart(Handle other, const Slots& slots) const {
    auto& handle = other.handle_;
    if (!handle.link) return other;
    if (!*handle.link || (*handle.link)->family != family || handle.index >= slots.size())
      throw Error("this handle is not from the world that this one was copied from");
    handle.link = link;
    return other;
  }
  /// Makes this new world a copy of another.
  void copy_from(const WorldState& original);

  Body add_body(const CompoundDef& def);
  void remove_body(Id index);
  /// Returns the body's entry in `moves`, and creates one if it has none.
  KinematicMove& move_of(Id index);
  BodyCallbacks& callbacks_of(Id index);
  Joint add_joint(const JointState& made);
  void remove_joint(Id index);
  Rope add_rope(const RopeDef& def);
  void remove_rope(Id index);
  /// Calls the callbacks of a rope whose cut has not yet been reported.
  void report_cut(Id index);
  void step();

  bool is_abandoned = false;
  std::shared_ptr<WorldState*> link = std::make_shared<WorldState*>(this);
  Stepper stepper;
  /// The callbacks by body index. The array reaches only as far as the last body that has any.
  std::vector<BodyCallbacks> body_callbacks;
  std::vector<RopeCallbacks> rope_callbacks;
  Signal<Body, Body, const Contact&> began;
  Signal<Body, Body, const Contact&> ended;
  /// Fires between moving the bodies and reporting their touches.
  Signal<> moved;
  /// See `intercept_removals`.
  std::function<bool(const Body&)> removes_body;
  bool stepping = false;

 private:
  struct Report {
    Body a;
    Body b;
    Contact contact;
    bool begins;
  };

  static WorldState& owner(const detail::Handle<WorldState>& handle, Slots WorldState::*slots,
                           const char* kind) {
    return owner_of(handle, slots, kind);
  }
  void head_for_targets();
  void arrive_at_targets();
  /// Turns the core's touch events into reports with handles, before their body indices can be
  /// reused.
  void collect_touches();
  void report_touches();
  void report_ropes();

  /// For each of `moves` during a step, the pose at which the body is to end, and its own velocity.
  std::vector<std::pair<Pose, Twist>> arrivals_;
  std::vector<ExternalConstraint*> tethers_;
  std::vector<Report> reports_;
  std::vector<Report> reporting_;
  bool warned_of_runaway_ = false;
};

/// Returns the position that the API gives for a body, which need not be its centre of mass.
inline Vec2 position_of(const RigidBody& body) { return body.pose.point(-body.local_centre); }

/// Returns the pose that puts a body's position at `at`.
inline Pose pose_at(const RigidBody& body, Vec2 at, double degrees) {
  const Rotation rotation = rotation_in_degrees(degrees);
  const Vec2 centre = rotation.turn(body.local_centre);
  return {double{at.x} + centre.x, double{at.y} + centre.y, degrees, rotation};
}

}  // namespace tumble::physics
