#pragma once

#include <tumble/physics/world.hpp>

#include "chick/rules/pieces.hpp"

namespace chick {

namespace physics = tumble::physics;

/// The collision categories of bodies, for filters.
enum Category : std::uint16_t {
  ground_bit = 1,
  chick_bit = 2,
  line_bit = 4,
  enemy_bit = 8,
  boulder_bit = 16,
  /// A fence collides with nothing, but the player cannot draw through it.
  fence_bit = 32,
  toy_bit = 64,
};
/// What an enemy has to fly round.
inline constexpr std::uint16_t obstacle_bits = ground_bit | boulder_bit | toy_bit;

/// The tag of every body that hurts a chick by touching it.
inline constexpr const char* harmful = "harmful";

/// The physics world of a level, with the bodies of its pieces.
struct LevelBodies {
  explicit LevelBodies(const Level& level);
  LevelBodies(const LevelBodies& other);
  LevelBodies& operator=(const LevelBodies&) = delete;

  /// Lets the boulder with this piece index fall. Until then it is a static body.
  void loosen(std::size_t index, const Piece& boulder);
  /// Returns a pen for drawing the line, filled with all of the level's ink.
  physics::Nib nib(float give = pen_give) const;
  /// Whether a line of this width would touch no body.
  bool is_clear(std::span<const Vec2> line, float width) const;
  /// Returns the height of the water's surface, if the point is inside a water piece and at most
  /// `margin` above that surface.
  std::optional<float> water_level(Vec2 point, float margin) const;

  Rect area;
  float ink;
  physics::World world{{.gravity = {0, -gravity}}};
  /// The body of each piece, by index. The handle is empty for a piece that has no body.
  std::vector<physics::Body> bodies;
  std::vector<Rect> waters;
};

}  // namespace chick
