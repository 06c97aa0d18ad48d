#pragma once

#include <span>

#include <tumble/physics/body.hpp>

namespace tumble::physics {

class World;

/// Without this much drag on its spin, a drawn arc would rock for ever.
inline constexpr BodyDef drawn{.density = 2, .friction = 0.6F, .spin_damping = 1};

/// A line as a hand drew it, to be made solid.
struct StrokeDef {
  /// In the world, as many and as untidy as they come. Any that is not a number is left out.
  std::vector<Vec2> points{};
  float width = 8;
  BodyDef body = drawn;
  std::string tag{};
};

struct Stroke {
  explicit operator bool() const { return refusal.empty(); }

  Body body{};
  /// Its centre line, from the body's position: within 4 px of what was drawn.
  std::vector<Vec2> points{};
  /// Why the points are no line, in words for the player. If so, there is no body.
  std::string refusal{};
};

struct NibDef {
  float width = 8;
  /// The longest line that it draws. Unset means any.
  std::optional<float> ink{};
  int most_points = 1024;
  /// It is stopped by the bodies whose category is in this, but not by sensors.
  std::uint16_t mask = 0xffff;
};

/// The point of a pen, which follows a pointer but never into a body. Make one for each line.
class Nib {
 public:
  explicit Nib(const NibDef& def = {});

  /// The line starts at the first place that is clear. After that the nib goes straight toward each
  /// place; at a body it waits, and goes on once the way from there is clear.
  void head_for(const World& world, Vec2 place);

  /// Simplified, and in whole pixels.
  const std::vector<Vec2>& points() const { return points_; }
  /// Whether a body kept it from the last place.
  bool is_waiting() const { return is_waiting_; }
  /// Whether it has run out of ink or points.
  bool is_dry() const { return is_dry_; }

 private:
  NibDef def_;
  std::vector<Vec2> points_;
  std::vector<Vec2> skipped_;
  bool is_waiting_ = false;
  bool is_dry_ = false;
};

}  // namespace tumble::physics
