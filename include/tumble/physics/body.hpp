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

/// Where and how two bodies met. All zero when they part.
struct Contact {
  Vec2 point{};
  /// Of length 1, from the first body (the one whose callback this is) toward the other.
  Vec2 normal{};
  /// How fast they were closing along the normal, in px/s.
  float speed = 0;
  /// Whether a sensor felt it, so that nothing collided.
  bool sensor = false;
};

/// A function of `()`, `(Other other)` or `(Other other, const Contact& contact)`.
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

/// A handle to a rigid body: cheap to copy, and an `Error` to use once the body is removed.
class Body {
 public:
  Body() = default;

  bool alive() const;
  /// Also removes its joints and callbacks, and its node if it has one. Does nothing if it is
  /// already gone.
  void remove() const;
  std::string tag() const;
  BodyType type() const;
  /// In kg; 0 unless dynamic.
  float mass() const;

  Vec2 position() const;
  float rotation() const;
  /// Puts it there at once, touching nothing on the way.
  void teleport(Vec2 to) const;
  void teleport(Vec2 to, float rotation) const;
  /// A kinematic body gets there during the next step, pushing and carrying what it meets. Any
  /// other is put there at once. Either keeps its own velocity and spin.
  void move_to(Vec2 to) const;
  void turn_to(float rotation) const;

  /// In px/s and degrees/s. A kinematic body's include its `move_to` and `turn_to` in the last
  /// step.
  Vec2 velocity() const;
  float spin() const;
  void set_velocity(Vec2 velocity) const;
  void set_spin(float spin) const;

  /// Pushes throughout the next step. A force of `mass() * 980` holds a body up against a gravity
  /// of 980. `at` is a point in the world; without it, the centre of mass.
  void apply_force(Vec2 force) const;
  void apply_force(Vec2 force, Vec2 at) const;
  /// Changes the velocity at once, by `impulse / mass()`.
  void apply_impulse(Vec2 impulse) const;
  void apply_impulse(Vec2 impulse, Vec2 at) const;
  /// Force times its arm in pixels, counter-clockwise, throughout the next step.
  void apply_torque(float torque) const;

  void set_gravity_scale(float scale) const;
  /// As in `BodyDef`.
  void set_damping(float damping) const;
  void set_spin_damping(float damping) const;
  void set_filter(Filter filter) const;

  /// A disabled body keeps its state but is out of the world: for pools.
  bool enabled() const;
  void set_enabled(bool enabled) const;
  bool asleep() const;

  /// Called after the step in which this body starts to touch one with this tag (any, if empty).
  /// Bodies of several parts touch once. Both bodies are always alive: a removed body's events,
  /// its parting included, are dropped.
  Connection on_touch(std::string_view tag, TouchCallback<Body> callback) const;
  Connection on_separate(std::string_view tag, TouchCallback<Body> callback) const;
  /// The bodies with this tag (any, if empty) that it touches now, oldest first.
  std::vector<Body> touching(std::string_view tag = {}) const;

  friend bool operator==(const Body&, const Body&) = default;

 private:
  friend WorldState;
  detail::Handle<WorldState> handle_;
};

}  // namespace tumble::physics
