#pragma once

#include "physics/rope/obstacles.hpp"

namespace tumble::physics {

/// An end of a rope, or a circle that it bends round. A polygon's corner is a small circle.
struct Pivot {
  /// `no_id` for a point that is about to slide out of the path.
  Id body = no_id;
  /// From its body's centre of mass.
  Vec2 local{};
  /// Positive if the circle is on the rope's left.
  float radius = 0;
  float friction = 0;
  Vec2 at{};
  /// At the start and the end of the move in hand.
  Vec2 from{};
  Vec2 to{};
  /// How far round it the rope goes, in degrees.
  float angle = 0;
  /// The force of its friction in the last substep.
  float grip = 0;

  // The straight span to the next pivot.
  Vec2 way{1, 0};
  float span = 0;

  /// Where a span in this direction touches it.
  Vec2 touch(Vec2 direction) const { return at - perpendicular(direction) * radius; }
};

/// The way that a rope would go if it were pulled tight. In a plane, nothing gets from one side of
/// a rope to the other without pushing this path aside, so its length alone says when the rope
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
  /// From 0 to 1 of the way there. Nothing may move farther in one call than a rope's half width.
  void move_to(float share, const Obstacles& obstacles);
  /// Renews the work that wrapping may take.
  void begin_tick();
  /// Whether that work is spent, so that the path keeps its pivots for the rest of the tick.
  bool is_tangled() const { return work_left_ <= 0; }
  /// Turns a pivot into points that `tighten` will slide out.
  void loosen(std::size_t pivot);
  bool has_loose_points() const;
  void tighten(const Obstacles& obstacles, float step);

  float length() const { return length_; }
  Rect bounds() const;
  /// Fills `points` with places that are evenly spaced along it.
  void sample(std::span<Vec2> points) const;

  /// The first and the last are the ends.
  std::vector<Pivot> pivots;
  /// A circle must press this far into a span to bend it, so one that is already a pivot does not.
  float least_dent = 0;

 private:
  void settle(const Obstacles& obstacles);
  bool unwrap_one();
  bool wrap_one(const Obstacles& obstacles);

  float length_ = 0;
  std::int64_t work_left_ = 0;
};

}  // namespace tumble::physics
