#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tumble/core/geometry.hpp>

namespace tumble::physics {

enum class BodyType {
  /// Never moves by itself: ground and walls.
  static_body,
  /// Moves as told and pushes others, unmoved by forces: lifts and paddles.
  kinematic,
  /// Falls, collides and is pushed about.
  dynamic,
};

/// Two bodies touch if each one's category is in the other's mask.
struct Filter {
  std::uint16_t category = 1;
  std::uint16_t mask = 0xffff;
  /// Bodies that share a negative group never touch; those that share a positive one always do.
  std::int16_t group = 0;
};

/// How a body behaves.
struct BodyDef {
  BodyType type = BodyType::dynamic;
  /// In kg per square metre: at 1, a 32 px square weighs 1 kg.
  float density = 1;
  /// 0 is ice and 1 is rubber. A contact uses the geometric mean of its two bodies'.
  float friction = 0.4F;
  /// The share of its speed that a body keeps, from 0 to 1. A contact uses the greater of the two.
  float bounce = 0;
  /// Drag, per second: at 1, speed falls to about a third in a second.
  float damping = 0;
  /// The same for spin. A little lets rolling things come to rest.
  float spin_damping = 0.05F;
  float gravity_scale = 1;
  bool fixed_rotation = false;
  /// Reports touches but stops nothing.
  bool sensor = false;
  /// No body passes through another. But in a heap of hundreds, one that is knocked aside may sink
  /// into another, or pause, for a tick. A bullet does neither, at some cost.
  bool bullet = false;
  /// Whether the body stops being simulated while at rest.
  bool can_sleep = true;
  Filter filter{};
};

inline constexpr BodyDef dynamic{};
inline constexpr BodyDef kinematic{.type = BodyType::kinematic};
inline constexpr BodyDef static_body{.type = BodyType::static_body};
inline constexpr BodyDef sensor{.type = BodyType::static_body, .sensor = true};

// The parts of a body, measured from the body's position.

struct Circle {
  Vec2 at{};
  float radius = 0;
};
struct Box {
  Vec2 at{};
  Vec2 size{};
  float rotation = 0;
  /// Rounds its corners, within its size.
  float radius = 0;
};
/// A box whose two shorter sides are half circles.
struct Capsule {
  Vec2 at{};
  Vec2 size{};
  float rotation = 0;
};
/// Convex or concave, in either winding; it must not cross itself.
struct Polygon {
  std::vector<Vec2> points{};
  /// Rounds its corners, within its outline. It must then be convex, with at most 8 of them.
  float radius = 0;
};
/// A line that is solid from both sides, and along which things slide without catching.
struct Chain {
  std::vector<Vec2> points{};
  bool closed = false;
  /// Where the line comes from and goes on to, so that nothing catches on its tips. Shapes that
  /// meet it need no such help: these are for ground that has not been made yet.
  std::optional<Vec2> before{};
  std::optional<Vec2> after{};
};

/// A solid line with round ends, which may cross itself. It weighs as its length times its width.
struct ThickLine {
  std::vector<Vec2> points{};
  float width = 8;
};

struct Part {
  std::variant<Circle, Box, Polygon, Chain, ThickLine, Capsule> shape{};
  /// Each of these is the body's unless set.
  std::optional<float> density{};
  std::optional<float> friction{};
  std::optional<float> bounce{};
  std::optional<bool> sensor{};
};

// A body of each shape. `at` is its centre, or the origin of its points.

struct CircleDef {
  Vec2 at{};
  float radius = 0;
  BodyDef body{};
  std::string tag{};
  Vec2 velocity{};
  float spin = 0;
};
struct RectDef {
  Vec2 at{};
  Vec2 size{};
  float rotation = 0;
  BodyDef body{};
  std::string tag{};
  Vec2 velocity{};
  float spin = 0;
};
struct PolygonDef {
  Vec2 at{};
  std::vector<Vec2> points{};
  float rotation = 0;
  BodyDef body{};
  std::string tag{};
  Vec2 velocity{};
  float spin = 0;
};
struct ChainDef {
  Vec2 at{};
  std::vector<Vec2> points{};
  bool closed = false;
  float rotation = 0;
  BodyDef body = static_body;
  std::string tag{};
  Vec2 velocity{};
  float spin = 0;
};
struct CompoundDef {
  Vec2 at{};
  std::vector<Part> parts{};
  float rotation = 0;
  BodyDef body{};
  std::string tag{};
  Vec2 velocity{};
  float spin = 0;
};

}  // namespace tumble::physics
