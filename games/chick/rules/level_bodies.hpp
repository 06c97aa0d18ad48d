#pragma once

#include <tumble/physics/world.hpp>

#include "chick/rules/pieces.hpp"

namespace chick {

namespace physics = tumble::physics;

/// What a body is, for filters.
enum Category : std::uint16_t {
  ground_bit = 1,
  chick_bit = 2,
  line_bit = 4,
  enemy_bit = 8,
  boulder_bit = 16,
  /// Stops nothing but the pen.
  fence_bit = 32,
};

/// The tag of whatever hurts a chick by a touch.
inline constexpr const char* harmful = "harmful";

/// A level's pieces as bodies.
struct LevelBodies {
  explicit LevelBodies(const Level& level);
  LevelBodies(const LevelBodies& other);
  LevelBodies& operator=(const LevelBodies&) = delete;

  /// Lets the boulder with this number fall. Until then nothing can move it.
  void loosen(std::size_t index, const Piece& boulder);
  /// A pen with all of the level's ink.
  physics::Nib nib() const;
  /// Whether a line that is this wide would touch nothing.
  bool is_clear(std::span<const Vec2> line, float width) const;
  /// The height of the surface, if the point is in water or up to `margin` above it.
  std::optional<float> water_level(Vec2 point, float margin) const;

  Rect area;
  float ink;
  physics::World world{{.gravity = {0, -gravity}}};
  /// One for each piece, and empty for those that have none.
  std::vector<physics::Body> bodies;
  std::vector<Rect> waters;
};

}  // namespace chick
