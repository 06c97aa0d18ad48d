#pragma once

#include <optional>

#include <tumble/physics/body.hpp>

// Each joint ties `body` to `to`, or to the world if `to` is left out. Points are in the world, as
// the bodies stand when the joint is made. Joined bodies pass through each other unless `collide`.
namespace tumble::physics {

/// In degrees for a revolute joint and pixels for the others.
struct Limits {
  float min = 0;
  float max = 0;
};

struct Motor {
  /// In degrees/s, or px/s for a prismatic joint.
  float speed = 0;
  /// The most torque, or force for a prismatic joint, that it uses.
  float strength = 1e9F;
};

struct Spring {
  /// Swings per second.
  float hertz = 4;
  /// 0 swings for ever; 1 settles without swinging.
  float damping = 0.7F;
};

/// A hinge.
struct RevoluteDef {
  Body body{};
  Body to{};
  /// Unset means the position of `body`.
  std::optional<Vec2> at{};
  std::optional<Limits> limits{};
  std::optional<Motor> motor{};
  bool collide = false;
};

/// A slider. Limits count from where the body starts.
struct PrismaticDef {
  Body body{};
  Body to{};
  Vec2 axis{1, 0};
  std::optional<Limits> limits{};
  std::optional<Motor> motor{};
  bool collide = false;
};

/// A rod; with `spring`, a spring; with `limits` alone, a tether that is free between them.
struct DistanceDef {
  Body body{};
  Body to{};
  /// Its two ends. Unset means the position of that body; an end on the world must be given.
  std::optional<Vec2> at{};
  std::optional<Vec2> to_at{};
  /// Unset means the distance between the ends.
  std::optional<float> length{};
  std::optional<Limits> limits{};
  std::optional<Spring> spring{};
  bool collide = false;
};

/// Glue; with `spring`, glue that bends at `at`.
struct WeldDef {
  Body body{};
  Body to{};
  std::optional<Vec2> at{};
  std::optional<Spring> spring{};
  bool collide = false;
};

/// `body` is a wheel that turns freely or by its motor, and is sprung along `axis`.
struct WheelDef {
  Body body{};
  Body to{};
  Vec2 axis{0, 1};
  Spring spring{};
  std::optional<Limits> limits{};
  std::optional<Motor> motor{};
  bool collide = false;
};

/// Drags the point `at` of a body toward a target, as a finger would.
struct MouseDef {
  Body body{};
  std::optional<Vec2> at{};
  Spring spring{.hertz = 5};
  /// The most acceleration it gives, in px/s².
  float strength = 50000;
};

/// A handle to a joint, which goes when either of its bodies does. Asking a joint for something
/// that its kind lacks is an `Error`.
class Joint {
 public:
  Joint() = default;

  bool alive() const;
  void remove() const;

  /// The angle of a revolute joint, the travel of a prismatic or wheel joint, or the present length
  /// of a distance joint.
  float position() const;
  /// The force that it put on `body` in the last step.
  Vec2 force() const;

  /// Revolute, prismatic and wheel joints. Nothing turns it off.
  void set_motor(std::optional<Motor> motor) const;
  void set_limits(std::optional<Limits> limits) const;
  /// Mouse joints.
  void set_target(Vec2 target) const;

  friend bool operator==(const Joint&, const Joint&) = default;

 private:
  friend WorldState;
  detail::Handle<WorldState> handle_;
};

}  // namespace tumble::physics
