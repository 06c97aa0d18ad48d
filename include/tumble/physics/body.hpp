#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <tumble/core/connection.hpp>
#include <tumble/core/handle.hpp>
#include <tumble/physics/defs.hpp>

namespace tumble::physics {

struct WorldState;

/// Where and how two bodies met. The point, normal and speed are zero when the bodies separate.
struct Contact {
  /// The contact point, in world coordinates.
  Vec2 point{};
  /// The unit normal. It points from the first body, whose callback this is, toward the other.
  Vec2 normal{};
  /// How fast the bodies were approaching along the normal, in px/s.
  float speed = 0;
  /// Whether a sensor detected the touch, so that there was no collision.
  bool sensor = false;
};

/// A collision callback. It accepts a function that takes `()`, `(Other other)` or
/// `(Other other, const Contact& contact)`.
template <class Other>
struct TouchCallback : std::function<void(Other, const Contact&)> {
  using Function = std::function<void(Other, const Contact&)>;

  template <std::invocable<> F>
  TouchCallback(F f) : Function([f](const Other&, const Contact&) mutable { f(); }) {}
  template <std::invocable<Other> F>
  TouchCallback(F f) : Function([f](const Other& other, const Contact&) mutable { f(other); }) {}
  template <std::invocable<Other, const Contact&> F>
  TouchCallback(F f) : Function(std::move(f)) {}
};

/// A handle to a rigid body, which is cheap to copy. Positions are world coordinates in design
/// pixels, and angles are degrees counter-clockwise.
///
/// It is an `Error` to use a handle that is empty, or whose body or world is gone, except with
/// `alive` and `remove`. Passing a number that is not finite is an `Error` too.
class Body {
 public:
  /// Makes an empty handle, which refers to no body.
  Body() = default;

  /// Returns whether the handle refers to a body that still exists.
  bool alive() const;
  /// Removes the body with its joints and callbacks, and its node if it has one. It does nothing if
  /// the body is already gone.
  void remove() const;
  /// Returns the tag, by which touch callbacks pick out bodies.
  std::string tag() const;
  /// Returns whether the body is static, kinematic or dynamic.
  BodyType type() const;
  /// Returns the mass in kg. It is 0 unless the body is dynamic.
  float mass() const;

  /// Returns the position of the body's origin, which need not be its centre of mass.
  Vec2 position() const;
  /// Returns the rotation, in degrees.
  float rotation() const;
  /// Moves the body at once, and rotates it if `rotation` is given. It touches nothing on the way.
  void teleport(Vec2 to) const;
  void teleport(Vec2 to, float rotation) const;
  /// Moves or rotates the body. A kinematic body gets there during the next step, pushing and
  /// carrying what it meets. Any other body is put there at once. In both cases the body keeps its
  /// own velocity and spin.
  void move_to(Vec2 to) const;
  void turn_to(float rotation) const;

  /// Returns the velocity in px/s, or the angular velocity in degrees/s. For a kinematic body, they
  /// include the motion from `move_to` and `turn_to` in the last step.
  Vec2 velocity() const;
  float spin() const;
  /// Sets the velocity in px/s, or the angular velocity in degrees/s. It is an `Error` on a static
  /// body. A dynamic body with `fixed_rotation` ignores spin.
  void set_velocity(Vec2 velocity) const;
  void set_spin(float spin) const;

  /// Applies a force, in kg·px/s², throughout the next step. A force of `mass() * 980` holds a body
  /// up against a gravity of 980. It acts at the world point `at`, or else at the centre of mass.
  /// Forces, impulses and torques affect only dynamic bodies.
  void apply_force(Vec2 force) const;
  void apply_force(Vec2 force, Vec2 at) const;
  /// Applies an impulse, in kg·px/s, which changes the velocity at once by `impulse / mass()`. It
  /// acts at the world point `at`, or else at the centre of mass.
  void apply_impulse(Vec2 impulse) const;
  void apply_impulse(Vec2 impulse, Vec2 at) const;
  /// Applies a counter-clockwise torque throughout the next step. A torque is a force times its
  /// lever arm in pixels.
  void apply_torque(float torque) const;

  /// Sets the factor by which gravity acts on the body. A value outside -1000 to 1000 is an
  /// `Error`.
  void set_gravity_scale(float scale) const;
  /// Sets `BodyDef::damping` or `BodyDef::spin_damping`. A negative value is an `Error`.
  void set_damping(float damping) const;
  void set_spin_damping(float damping) const;
  /// Sets the collision filter, which decides which bodies this one can touch.
  void set_filter(Filter filter) const;

  /// Gets or sets whether the body is simulated. A disabled body keeps its state, but does not move
  /// or collide, which suits object pools.
  bool enabled() const;
  void set_enabled(bool enabled) const;
  /// Returns whether the body is sleeping: at rest, and not simulated until something wakes it.
  bool asleep() const;

  /// Adds a collision callback. It is called after the step in which this body starts to touch a
  /// body with this tag, or any body if the tag is empty. Bodies of several parts count as touching
  /// once. Both bodies are always alive in the callback, because a removed body's events are
  /// dropped.
  Connection on_touch(std::string_view tag, TouchCallback<Body> callback) const;
  /// Adds a callback for when this body stops touching a body with this tag, or any body if the tag
  /// is empty. It is not called when the touch ends because a body was removed.
  Connection on_separate(std::string_view tag, TouchCallback<Body> callback) const;
  /// Returns the bodies with this tag that this body touches now, oldest first. An empty tag
  /// matches all bodies.
  std::vector<Body> touching(std::string_view tag = {}) const;

  friend bool operator==(const Body&, const Body&) = default;

 private:
  friend WorldState;
  detail::Handle<WorldState> handle_;
};

}  // namespace tumble::physics
