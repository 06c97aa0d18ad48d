#pragma once

#include <optional>

#include <tumble/physics/body.hpp>

// Each joint ties `body` to the body `to`, or to the world if `to` is left empty. Points and axes
// are in world coordinates, as the bodies stand when the joint is made. The two joined bodies pass
// through each other unless `collide` is true.
namespace tumble::physics {

/// The range of a joint's motion, in degrees for a revolute joint and design pixels for the others.
/// It is an `Error` if `max` is less than `min`.
struct Limits {
  float min = 0;
  float max = 0;
};

/// A motor that drives a joint.
struct Motor {
  /// The target speed, in degrees/s, or in px/s for a prismatic joint.
  float speed = 0;
  /// The greatest torque that the motor applies, or the greatest force for a prismatic joint.
  float strength = 1e9F;
};

/// The stiffness and damping of a joint's spring.
struct Spring {
  /// The frequency, from 0.01 to 1000 oscillations per second. A higher one is stiffer.
  float hertz = 4;
  /// The damping ratio, up to 1000. At 0 the spring oscillates for ever, and at 1 it settles
  /// without oscillating.
  float damping = 0.7F;
};

/// Describes a revolute joint: a hinge about which the body rotates.
struct RevoluteDef {
  Body body{};
  Body to{};
  /// The pivot point. Unset means the position of `body`.
  std::optional<Vec2> at{};
  std::optional<Limits> limits{};
  std::optional<Motor> motor{};
  bool collide = false;
};

/// Describes a prismatic joint: the body slides along an axis without rotating. The limits are
/// measured from where the body starts.
struct PrismaticDef {
  Body body{};
  Body to{};
  /// The direction of sliding. A zero vector is an `Error`.
  Vec2 axis{1, 0};
  std::optional<Limits> limits{};
  std::optional<Motor> motor{};
  bool collide = false;
};

/// Describes a distance joint, which is a rigid rod by default. With `spring` it is a spring. With
/// only `limits` it is a tether, whose length is free between them.
struct DistanceDef {
  Body body{};
  Body to{};
  /// The end that is on `body`. Unset means the position of `body`.
  std::optional<Vec2> at{};
  /// The end that is on `to`. Unset means the position of `to`, and is an `Error` if `to` is empty.
  std::optional<Vec2> to_at{};
  /// The rest length, in design pixels. Unset means the distance between the ends.
  std::optional<float> length{};
  std::optional<Limits> limits{};
  std::optional<Spring> spring{};
  bool collide = false;
};

/// Describes a weld joint, which holds two bodies rigidly together. With `spring`, it can bend.
struct WeldDef {
  Body body{};
  Body to{};
  /// The point at which the bodies are joined, and bend. Unset means the position of `body`.
  std::optional<Vec2> at{};
  std::optional<Spring> spring{};
  bool collide = false;
};

/// Describes a wheel joint. `body` is the wheel, which spins freely or by its motor.
struct WheelDef {
  Body body{};
  Body to{};
  /// The direction in which the suspension moves. A zero vector is an `Error`.
  Vec2 axis{0, 1};
  /// The spring of the suspension.
  Spring spring{};
  /// The range of the suspension's travel.
  std::optional<Limits> limits{};
  std::optional<Motor> motor{};
  bool collide = false;
};

/// Describes a mouse joint, which drags a point of a body toward a target, as a finger would. Move
/// the target with `Joint::set_target`.
struct MouseDef {
  Body body{};
  /// The point that is held, which is also the first target. Unset means the position of `body`.
  std::optional<Vec2> at{};
  Spring spring{.hertz = 5};
  /// The greatest acceleration that the joint gives the body, in px/s².
  float strength = 50000;
};

/// A handle to a joint. A joint is removed when either of its bodies is. It is an `Error` to use a
/// handle that is empty or whose joint is gone, except with `alive` and `remove`. Calling a
/// function that the joint's kind does not support is an `Error` too.
class Joint {
 public:
  /// Makes an empty handle, which refers to no joint.
  Joint() = default;

  /// Returns whether the handle refers to a joint that still exists.
  bool alive() const;
  /// Removes the joint. It does nothing if the joint is already gone.
  void remove() const;

  /// Returns the angle of a revolute joint in degrees, the travel of a prismatic or wheel joint in
  /// design pixels, or the current length of a distance joint. Angle and travel start at 0.
  float position() const;
  /// Returns the force that the joint applied to `body` in the last step, in kg·px/s².
  Vec2 force() const;

  /// Sets the motor of a revolute, prismatic or wheel joint. Pass no value to turn it off.
  void set_motor(std::optional<Motor> motor) const;
  /// Sets the limits of a revolute, prismatic or wheel joint. Pass no value to remove them.
  void set_limits(std::optional<Limits> limits) const;
  /// Sets the world point toward which a mouse joint drags its body.
  void set_target(Vec2 target) const;

  friend bool operator==(const Joint&, const Joint&) = default;

 private:
  friend WorldState;
  detail::Handle<WorldState> handle_;
};

}  // namespace tumble::physics
