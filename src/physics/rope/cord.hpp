#pragma once

#include <optional>

#include "physics/rope/taut_path.hpp"

namespace tumble::physics {

/// How far along the segment `b` the segment `a` crosses it.
std::optional<float> meeting(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1);

/// A rope's shape: points that fall and swing, and push on nothing.
class Cord {
 public:
  struct Air {
    Vec2 gravity;
    /// The share of its speed that a point loses in a second.
    float drag;
    float seconds;
    /// The farthest that a point may move, if it must not jump over an obstacle.
    std::optional<float> longest_move;
  };

  /// Along the path, bowed to one side if it is longer.
  Cord(const TautPath& path, float length, int links);

  void set_length(float length);
  /// Tied at both ends of the path. Unless the path is longer, it keeps to its length.
  void swing(const TautPath& path, const Air& air, const Obstacles& obstacles);
  /// Tied at its first point, if that is given.
  void dangle(std::optional<Vec2> tied_at, const Air& air, const Obstacles& obstacles);
  /// Call before each tick, for `crossing`.
  void remember() { last_tick_ = points_; }

  std::optional<float> crossing(Vec2 from, Vec2 to) const;
  /// Each part begins at one of its ends.
  std::array<Cord, 2> split(float share) const;

  const std::vector<Vec2>& points() const { return points_; }
  float top_speed() const;
  Rect bounds() const;

 private:
  /// A row of the equations that `pull_links` solves.
  struct Link {
    Vec2 way;
    float ease;
    /// With the next link.
    float coupling;
    float pull;
  };

  Cord() = default;

  void fall(const Air& air);
  void ease_kinks(const Air& air);
  void pull_links(const Air& air, bool first_is_tied, bool last_is_tied);
  void shorten(float to, float taut_length);
  /// No point ends up farther than it may from `earlier_`.
  void collide(const Air& air, const Obstacles& obstacles);
  void keep_out_of(const Obstacle& obstacle, std::size_t link);
  void finish(const Air& air);

  std::vector<Vec2> points_;
  std::vector<Vec2> velocities_;
  /// Each link's.
  std::vector<float> lengths_;
  std::vector<Vec2> last_tick_;
  // Kept so that a step allocates nothing.
  std::vector<Vec2> before_;
  std::vector<Vec2> earlier_;
  std::vector<Vec2> taut_;
  std::vector<Link> links_;
  std::vector<std::size_t> near_;
};

}  // namespace tumble::physics
