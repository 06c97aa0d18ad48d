#pragma once

#include "physics/rope/obstacles.hpp"

namespace tumble::physics {

/// An end of a rope, or a circle that it bends round. A polygon's corner is a small circle.
struct Pivot {
  /// The pivot's body, or `no_id` for a loose point that is about to slide out of the path.
  Id body = no_id;
  /// The pivot's local position, from its body's centre of mass.
  Vec2 local{};
  /// The circle's signed radius, which is positive if the circle is on the rope's left.
  float radius = 0;
  float friction = 0;
  Vec2 at{};
  /// The pivot's position at the start and at the end of the current move.
  Vec2 from{};
  Vec2 to{};
  /// How far the rope wraps round the pivot, in degrees.
  float angle = 0;
  /// The friction force at the pivot in the last substep.
  float grip = 0;

  // The direction and length of the straight span to the next pivot.
  Vec2 way{1, 0};
  float span = 0;

  /// Returns the point where a span in this direction is tangent to the circle.
  Vec2 touch(Vec2 direction) const { return at - perpendicular(direction) * radius; }
};

/// The path that a rope would take if it were pulled tight. In a plane, nothing gets from one side
/// of a rope to the other without pushing this path aside, so its length alone says when the rope
/// pulls.
class TautPath {
 public:
  /// Measures the spans and angles from the pivots' `at`.
  void measure();
  /// Reads from `pose_of(body)` where the pivots must go, and returns the farthest that any must.
  template <class PoseOf>
  float aim(PoseOf pose_of) {
    float farthest_move = 0;
    for (Pivot& pivot : pivots) {
      pivot.from = pivot.at;
      pivot.to = pivot.body != no_id ? pose_of(pivot.body).point(pivot.local) : pivot.at;
      farthest_move = std::max(farthest_move, distance(pivot.from, pivot.to));
    }
    return farthest_move;
  }
  /// Moves the pivots to `share`, from 0 to 1, of the move that `aim` began, and wraps the path
  /// round obstacles. Nothing may move farther in one call than the rope's half width.
  void move_to(float share, const Obstacles& obstacles);
  /// Resets the tick's budget of work for wrapping and unwrapping.
  void begin_tick();
  /// Whether the budget of work is spent, so that the path keeps its pivots for the rest of the
  /// tick.
  bool is_tangled() const { return work_left_ <= 0; }
  /// Turns a pivot into points that `tighten` will slide out.
  void loosen(std::size_t pivot);
  bool has_loose_points() const;
  void tighten(const Obstacles& obstacles, float step);

  float length() const { return length_; }
  Rect bounds() const;
  /// Fills `points` with positions that are evenly spaced along the path.
  void sample(std::span<Vec2> points) const;

  /// The pivots in order. The first and the last are the rope's ends.
  std::vector<Pivot> pivots;
  /// A circle must press this far into a span to bend it, so that one which is already a pivot is
  /// not added again.
  float least_dent = 0;

 private:
  void settle(const Obstacles& obstacles);
  bool unwrap_one();
  bool wrap_one(const Obstacles& obstacles);

  float length_ = 0;
  std::int64_t work_left_ = 0;
};

}  // namespace tumble::physics
