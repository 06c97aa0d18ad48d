#pragma once

#include "physics/dynamics/state.hpp"

// Changes to a world between its steps. Each wakes whatever it may affect.
namespace tumble::physics {

/// A shape for a new body. Its hull is measured from the body's position.
struct ShapeDef {
  Hull hull;
  float friction = 0;
  float bounce = 0;
  bool sensor = false;
  bool ghost = false;
};

/// `id` is any that is not in use. The sizes and the lists in `body` are filled in here.
void create_body(State& state, Id id, const RigidBody& body, std::span<const ShapeDef> shapes);
/// Its joints must have been destroyed. Its partings are not reported.
void destroy_body(State& state, Id id);
/// Puts a body somewhere at once, touching nothing on the way.
void teleport_body(State& state, Id id, const Pose& pose);
void enable_body(State& state, Id id, bool enabled);
void set_body_filter(State& state, Id id, Filter filter);
/// Makes the next step measure the body's contacts again, however little it has moved.
void outdate_contacts(State& state, Id id);
/// Wakes a body and the island that it sleeps in. A static or disabled body stays as it is.
void wake_body(State& state, Id id);

/// `id` is any that is not in use.
void create_joint(State& state, Id id, const JointState& joint);
void destroy_joint(State& state, Id id);

}  // namespace tumble::physics
