#include "physics/rope/taut_path.hpp"

#include "physics/units.hpp"

namespace tumble::physics {
namespace {

/// The limit on pivots, which leaves room for all of a cord's points.
constexpr std::size_t most_pivots = 1280;
/// A tangle could wrap and unwrap for ever. These bound the changes in one move, and the pivots
/// that are measured in one tick and in one `tighten`.
constexpr int most_changes = 64;
constexpr std::int64_t most_work_in_tick = 200'000;
constexpr std::int64_t most_work_to_tighten = 20'000'000;

float arc_of(const Pivot& pivot) { return std::abs(pivot.radius) * to_radians(pivot.angle); }

}  // namespace

void TautPath::measure() {
  length_ = 0;
  for (std::size_t i = 0; i + 1 < pivots.size(); ++i) {
    Pivot& pivot = pivots[i];
    const Vec2 apart = pivots[i + 1].at - pivot.at;
    const float step = pivots[i + 1].radius - pivot.radius;
    // Circles that overlap have no tangent. The rope then passes between them, with no span.
    pivot.span = std::sqrt(std::max(0.0F, dot(apart, apart) - step * step));
    if (apart != Vec2{}) pivot.way = normalized(apart * pivot.span - perpendicular(apart) * step);
    if (i > 0 && pivot.radius != 0) {
      const Vec2 before = pivots[i - 1].way;
      const float turn = angle_of({dot(before, pivot.way), cross(before, pivot.way)}) *
                         (pivot.radius > 0 ? 1.0F : -1.0F);
      pivot.angle = turn + 360 * std::round((pivot.angle - turn) / 360);
    }
    length_ += pivot.span + arc_of(pivot);
  }
}

void TautPath::move_to(float share, const Obstacles& obstacles) {
  for (Pivot& pivot : pivots) pivot.at = share == 1 ? pivot.to : lerp(pivot.from, pivot.to, share);
  settle(obstacles);
}

void TautPath::settle(const Obstacles& obstacles) {
  for (int changes = 0;; ++changes) {
    measure();
    work_left_ -= std::ssize(pivots);
    if (changes == most_changes || is_tangled() || !(unwrap_one() || wrap_one(obstacles))) return;
  }
}

void TautPath::begin_tick() { work_left_ = most_work_in_tick; }

bool TautPath::unwrap_one() {
  std::size_t slackest = 0;
  for (std::size_t i = 1; i + 1 < pivots.size(); ++i) {
    Pivot& pivot = pivots[i];
    if (pivot.body == no_id) continue;
    // Two turns round the same circle merge once the pivot between them has gone.
    if (const Pivot& next = pivots[i + 1];
        next.radius == pivot.radius && distance(next.at, pivot.at) < least_dent) {
      pivot.angle += next.angle;
      pivots.erase(pivots.begin() + static_cast<std::ptrdiff_t>(i) + 1);
      return true;
    }
    if (pivot.angle < pivots[slackest].angle) slackest = i;
  }
  if (slackest > 0) pivots.erase(pivots.begin() + static_cast<std::ptrdiff_t>(slackest));
  return slackest > 0;
}

bool TautPath::wrap_one(const Obstacles& obstacles) {
  float deepest = least_dent;
  std::size_t place = 0;
  Pivot found;
  for (std::size_t i = 0; i + 1 < pivots.size() && pivots.size() < most_pivots; ++i) {
    const Pivot& pivot = pivots[i];
    const Vec2 start = pivot.touch(pivot.way);
    const Rect box = Rect{start, start}.including(start + pivot.way * pivot.span);
    for (const Obstacle& obstacle : obstacles.all()) {
      if (!obstacle.box.overlaps(box)) continue;
      for (const Obstacle::Corner& corner : obstacle.corners()) {
        const float along = dot(corner.at - start, pivot.way);
        const float left = cross(pivot.way, corner.at - start);
        const float dent = obstacle.radius - std::abs(left);
        if (dent <= deepest || along <= 0 || along >= pivot.span) continue;
        if (std::min(distance(corner.at, pivots.front().at),
                     distance(corner.at, pivots.back().at)) <= obstacle.radius)
          continue;
        deepest = dent;
        place = i + 1;
        found = {obstacle.body,     corner.local, left < 0 ? -obstacle.radius : obstacle.radius,
                 obstacle.friction, corner.at,    corner.from,
                 corner.to};
        found.way = pivot.way;
      }
    }
  }
  if (place > 0) pivots.insert(pivots.begin() + static_cast<std::ptrdiff_t>(place), found);
  return place > 0;
}

void TautPath::loosen(std::size_t pivot) {
  const Pivot gone = pivots[pivot];
  const int steps = 1 + static_cast<int>(std::clamp(gone.angle, 0.0F, 720.0F) / 45);
  auto next = pivots.erase(pivots.begin() + static_cast<std::ptrdiff_t>(pivot));
  for (int i = 0; i <= steps; ++i) {
    const float turn =
        std::copysign(gone.angle, gone.radius) * static_cast<float>(i) / static_cast<float>(steps);
    const Vec2 at = gone.touch(rotated(gone.way, -turn));
    next = pivots.insert(next, {.at = at, .from = at, .to = at});
  }
}

bool TautPath::has_loose_points() const {
  return std::any_of(pivots.begin(), pivots.end(),
                     [](const Pivot& pivot) { return pivot.body == no_id; });
}

void TautPath::tighten(const Obstacles& obstacles, float step) {
  work_left_ = most_work_to_tighten;
  settle(obstacles);
  while (has_loose_points()) {
    const auto loose = std::find_if(pivots.begin(), pivots.end(),
                                    [](const Pivot& pivot) { return pivot.body == no_id; });
    const Pivot& before = *(loose - 1);
    const Vec2 goal =
        nearest_on_segment(loose->at, before.touch(before.way), (loose + 1)->touch(loose->way));
    const float gap = distance(loose->at, goal);
    if (gap < step / 2 || is_tangled()) {
      pivots.erase(loose);
    } else {
      // The point moves at most a third of the way, as the goal may lie inside a circle that both
      // its neighbours are on.
      loose->at = lerp(loose->at, goal, std::min(step / gap, 1.0F / 3));
    }
    settle(obstacles);
  }
  begin_tick();
}

Rect TautPath::bounds() const {
  Rect box{pivots[0].at, pivots[0].at};
  for (const Pivot& pivot : pivots) {
    const Rect own = Rect{pivot.at, pivot.at}.including(pivot.to).grown(std::abs(pivot.radius));
    box = box.including(own.min).including(own.max);
  }
  return box;
}

void TautPath::sample(std::span<Vec2> points) const {
  std::size_t index = 0;
  // The distance along the path at which the rope meets the pivot `index`.
  float start = 0;
  for (std::size_t i = 0; i + 1 < points.size(); ++i) {
    const float place = length_ * static_cast<float>(i) / static_cast<float>(points.size() - 1);
    for (; index + 2 < pivots.size() && place > start + arc_of(pivots[index]) + pivots[index].span;
         ++index) {
      start += arc_of(pivots[index]) + pivots[index].span;
    }
    const Pivot& pivot = pivots[index];
    const float past_arc = place - start - arc_of(pivot);
    points[i] = past_arc >= 0 || pivot.radius == 0
                    ? pivot.touch(pivot.way) + pivot.way * past_arc
                    : pivot.touch(rotated(pivot.way, to_degrees(past_arc / pivot.radius)));
  }
  points.back() = pivots.back().at;
}

}  // namespace tumble::physics
