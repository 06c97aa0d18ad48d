#pragma once

#include <span>

#include <tumble/physics/body.hpp>

namespace tumble::physics {

class World;

/// The default body of a freehand line. Without this much spin damping, a drawn arc would rock for
/// ever.
inline constexpr BodyDef drawn{.density = 2, .friction = 0.6F, .spin_damping = 1};

/// Describes a freehand line for `World::stroke` to turn into a body.
struct StrokeDef {
  /// The raw pointer samples, in world coordinates. There may be up to 65,536, and they need no
  /// tidying. Any point that is NaN is skipped.
  std::vector<Vec2> points{};
  /// The thickness of the line, in design pixels.
  float width = 8;
  /// The body's type, material and layers. By default it is dynamic.
  BodyDef body = drawn;
  /// The name by which touch callbacks and queries know the body.
  std::string tag{};
  /// Any value of the game's own, which `Body::data` then gives.
  std::any data{};
};

/// The result of `World::stroke`: a body, or the reason that none was made.
struct Stroke {
  /// Returns whether the body was made.
  explicit operator bool() const { return refusal.empty(); }

  /// The body that was made, or an empty handle.
  Body body{};
  /// The simplified centre line, relative to the body's position. It stays within 4 px of what was
  /// drawn.
  std::vector<Vec2> points{};
  /// Why the points do not make a line, in words for the player. It is empty on success.
  std::string refusal{};
};

/// The settings of a `Nib`.
struct NibDef {
  /// The thickness of the line, in design pixels.
  float width = 8;
  /// The greatest length of the line, in design pixels. Unset means no limit.
  std::optional<float> ink{};
  /// The most points that the line may have, from 2 to 65,536.
  int most_points = 1024;
  /// The collision categories of the bodies that stop the pen. Sensors never stop it.
  std::uint16_t mask = 0xffff;
  /// The layers whose bodies do not stop the pen.
  Layers ignores{};
  /// How far the pen may stray from the pointer, in design pixels, to follow the surface of a body
  /// that the pointer has dipped into. About 20 suits a finger. At 0 the pen stops at every body.
  float give = 0;
  /// The rectangle that the pen stays inside, in world coordinates. Unset means anywhere.
  std::optional<Rect> area{};
};

/// The tip of a pen, which follows a pointer to draw a line but never enters a body. Make a new one
/// for each line.
class Nib {
 public:
  /// Makes a pen with an empty line. A setting that is out of range is an `Error`.
  explicit Nib(const NibDef& def = {});

  /// Extends the line toward the world point `place`. The line starts at the first such point that
  /// is clear of bodies. After that, the pen goes straight toward each point. With `NibDef::give`,
  /// it follows the surface of a body that a point is just inside. Otherwise it stops at a body,
  /// and goes on once the way from there to a later point is clear.
  void head_for(const World& world, Vec2 place);

  /// Returns the line so far, simplified and rounded to whole pixels.
  const std::vector<Vec2>& points() const { return points_; }
  /// Returns whether a body kept the pen from reaching the last point that it was given.
  bool is_waiting() const { return is_waiting_; }
  /// Returns whether the pen has run out of `ink` or reached `most_points`.
  bool is_dry() const { return is_dry_; }

 private:
  void go_straight(const World& world, Vec2 place);

  NibDef def_;
  std::vector<Vec2> points_;
  std::vector<Vec2> skipped_;
  bool is_waiting_ = false;
  bool is_dry_ = false;
};

}  // namespace tumble::physics
