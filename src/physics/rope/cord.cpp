#include "physics/rope/cord.hpp"

#include <limits>
#include <utility>

#include <tumble/core/time.hpp>

namespace tumble::physics {
namespace {

/// The fraction of the way to the middle of its neighbours that a point moves in a tick, which
/// keeps kinks out.
constexpr float stiffness = 0.12F;
/// A taut line of links has no exact solution, and a heavy one would jitter, so the links stretch a
/// little.
constexpr float least_give = 0.002F;
constexpr float give_per_load = 0.02F;
/// The fraction of its sliding that a point loses while it touches something.
constexpr float scrape = 0.15F;

/// A cord among obstacles is solved in up to this many rounds, until it is stretched by no more
/// than the fraction `most_stretch`.
constexpr int most_cord_rounds = 48;
constexpr float most_stretch = 0.004F;

float length_of(const std::vector<Vec2>& line) {
  float sum = 0;
  for (std::size_t i = 1; i < line.size(); ++i) sum += distance(line[i - 1], line[i]);
  return sum;
}

float farthest_apart(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
  float squared = 0;
  for (std::size_t i = 0; i < a.size(); ++i)
    squared = std::max(squared, dot(a[i] - b[i], a[i] - b[i]));
  return std::sqrt(squared);
}

void bring_within(Vec2& point, Vec2 center, float reach) {
  const Vec2 away = point - center;
  if (dot(away, away) > reach * reach) point = center + away * (reach / length(away));
}

/// Returns the push that takes a point out of a polygon or edge, if the point is beside a side or
/// inside it.
Vec2 way_out(const Obstacle& obstacle, Vec2 point) {
  const auto corners = obstacle.corners();
  float gap = -std::numeric_limits<float>::infinity();
  Vec2 normal;
  bool beside = false;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 side = corners[(i + 1) % corners.size()].at - corners[i].at;
    const Vec2 outward = -perpendicular(normalized(side));
    if (const float own = dot(point - corners[i].at, outward); own > gap) {
      gap = own;
      normal = outward;
      beside = dot(point - corners[i].at, side) >= 0 &&
               dot(point - corners[i].at, side) <= dot(side, side);
    }
  }
  return gap < obstacle.radius && (beside || gap < 0) ? normal * (obstacle.radius - gap) : Vec2{};
}

}  // namespace

std::optional<float> meeting(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1) {
  const float side0 = cross(a1 - a0, b0 - a0);
  const float side1 = cross(a1 - a0, b1 - a0);
  if (side0 == side1 || side0 * side1 > 0 || cross(b1 - b0, a0 - b0) * cross(b1 - b0, a1 - b0) > 0)
    return std::nullopt;
  return side0 / (side0 - side1);
}

Cord::Cord(const TautPath& path, float length, int links)
    : points_(static_cast<std::size_t>(links) + 1),
      velocities_(points_.size()),
      lengths_(points_.size() - 1),
      taut_(points_.size()) {
  set_length(length);
  path.sample(points_);
  // A straight cord that is too long could buckle either way, so it starts with a slight bow, which
  // grows as it falls.
  const Vec2 way = path.pivots[0].way;
  const Vec2 aside = perpendicular(way) * (way.x > 0 ? -1.0F : 1.0F) *
                     std::clamp(length - path.length(), 0.0F, 20 * path.least_dent);
  for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
    const float share = static_cast<float>(i) / static_cast<float>(links);
    points_[i] += aside * (4 * share * (1 - share));
  }
  remember();
}

void Cord::set_length(float length) {
  std::fill(lengths_.begin(), lengths_.end(), length / static_cast<float>(lengths_.size()));
}

void Cord::fall(const Air& air) {
  before_ = points_;
  for (std::size_t i = 0; i < points_.size(); ++i) {
    points_[i] +=
        (velocities_[i] / (1 + air.drag * air.seconds) + air.gravity * air.seconds) * air.seconds;
  }
}

void Cord::ease_kinks(const Air& air) {
  const float ticks = air.seconds * ticks_per_second;
  Vec2 before = points_[0];
  for (std::size_t i = 1; i < lengths_.size(); ++i) {
    const Vec2 middle = (std::exchange(before, points_[i]) + points_[i + 1]) / 2;
    points_[i] = lerp(points_[i], middle, stiffness * ticks * ticks);
  }
}

// Solves the links' length constraints. Each link's pull depends only on its neighbours', so the
// system is tridiagonal, and one pass down the cord and one back solve it.
void Cord::pull_links(const Air& air, bool first_is_tied, bool last_is_tied) {
  const std::size_t count = lengths_.size();
  const auto freedom = [&](std::size_t point) {
    return (point == 0 && first_is_tied) || (point == count && last_is_tied) ? 0.0F : 1.0F;
  };
  const float load = length(air.gravity) * air.seconds * air.seconds * static_cast<float>(count) /
                     std::max(lengths_[0], 1e-6F);
  links_.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    Link& link = links_[i];
    const float now = distance(points_[i], points_[i + 1]);
    link = {now > 0 ? (points_[i + 1] - points_[i]) / now : Vec2{},
            freedom(i) + freedom(i + 1) + least_give + give_per_load * load, 0, now - lengths_[i]};
    if (i == 0) continue;
    Link& above = links_[i - 1];
    above.coupling = dot(above.way, link.way);
    link.ease -= above.coupling * above.coupling / above.ease;
    link.pull += above.coupling * above.pull / above.ease;
  }
  for (std::size_t i = count; i-- > 0;) {
    Link& link = links_[i];
    link.pull = (link.pull + (i + 1 < count ? link.coupling * links_[i + 1].pull : 0)) / link.ease;
    points_[i] += link.way * (link.pull * freedom(i));
    points_[i + 1] -= link.way * (link.pull * freedom(i + 1));
  }
}

void Cord::swing(const TautPath& path, const Air& air, const Obstacles& obstacles) {
  const float link = lengths_[0];
  const float whole = std::max(link * static_cast<float>(lengths_.size()), path.length());
  const bool is_taut = whole <= path.length() * (1 + 1e-5F);
  fall(air);
  path.sample(taut_);
  // Among obstacles the cord is drawn in by short moves, so that it slides round them and not
  // through.
  for (int round = 0; round < most_cord_rounds; ++round) {
    earlier_ = round == 0 ? before_ : points_;
    if (is_taut && (!air.longest_move || farthest_apart(earlier_, taut_) <= 2 * *air.longest_move))
      break;
    points_.front() = taut_.front();
    points_.back() = taut_.back();
    if (round == 0) ease_kinks(air);
    pull_links(air, true, true);
    for (std::size_t i = 1; i < lengths_.size(); ++i) {
      bring_within(points_[i], taut_.front(), link * static_cast<float>(i));
      bring_within(points_[i], taut_.back(), link * static_cast<float>(lengths_.size() - i));
    }
    shorten(whole, path.length());
    collide(air, obstacles);
    points_.front() = taut_.front();
    points_.back() = taut_.back();
    if (!is_taut && (!air.longest_move || length_of(points_) <= whole * (1 + most_stretch)))
      return finish(air);
  }
  is_taut ? void(points_ = taut_) : shorten(whole * (1 + most_stretch), path.length());
  finish(air);
}

// Shortens the cord to at most `to` by blending it with the taut path. A blend of two lines is no
// longer than the same blend of their lengths.
void Cord::shorten(float to, float taut_length) {
  const float now = length_of(points_);
  for (std::size_t i = 1; now > to && i < lengths_.size(); ++i)
    points_[i] = lerp(taut_[i], points_[i], (to - taut_length) / (now - taut_length));
}

void Cord::dangle(std::optional<Vec2> tied_at, const Air& air, const Obstacles& obstacles) {
  fall(air);
  earlier_ = before_;
  points_.front() = tied_at.value_or(points_.front());
  ease_kinks(air);
  pull_links(air, tied_at.has_value(), false);
  float reach = 0;
  for (std::size_t i = 0; tied_at && i < lengths_.size(); ++i)
    bring_within(points_[i + 1], *tied_at, reach += lengths_[i]);
  collide(air, obstacles);
  points_.front() = tied_at.value_or(points_.front());
  finish(air);
}

void Cord::collide(const Air& air, const Obstacles& obstacles) {
  if (!air.longest_move) return;
  for (std::size_t i = 0; i < points_.size(); ++i)
    bring_within(points_[i], earlier_[i], *air.longest_move);
  // Links are taken eight at a time, as most obstacles are near none of them.
  for (std::size_t first = 0; first < lengths_.size(); first += 8) {
    const std::size_t end = std::min(first + 8, lengths_.size());
    Rect stretch{points_[end], points_[end]};
    for (std::size_t i = first; i < end; ++i) stretch = stretch.including(points_[i]);
    stretch = stretch.grown(*air.longest_move);
    near_.clear();
    for (std::size_t i = 0; i < obstacles.all().size(); ++i) {
      if (obstacles.all()[i].box.overlaps(stretch)) near_.push_back(i);
    }
    for (std::size_t link = first; link < end; ++link) {
      const Rect box = Rect{points_[link], points_[link]}.including(points_[link + 1]);
      for (const std::size_t i : near_) {
        if (obstacles.all()[i].box.overlaps(box)) keep_out_of(obstacles.all()[i], link);
      }
    }
  }
}

void Cord::keep_out_of(const Obstacle& obstacle, std::size_t link) {
  Vec2& first = points_[link];
  Vec2& second = points_[link + 1];
  const Vec2 was = second;
  if (obstacle.count > 1) second += way_out(obstacle, second);
  for (const Obstacle::Corner& corner : obstacle.corners()) {
    const Vec2 nearest = nearest_on_segment(corner.at, first, second);
    const Vec2 away = nearest - corner.at;
    if (dot(away, away) >= obstacle.radius * obstacle.radius) continue;
    const float share = first == second ? 0.5F : distance(first, nearest) / distance(first, second);
    const Vec2 push =
        (normalized(away) * obstacle.radius - away) / (share * share + (1 - share) * (1 - share));
    first += push * (1 - share);
    second += push * share;
  }
  if (second == was) return;
  const Vec2 along = perpendicular(normalized(second - was));
  second -= along *
            (dot(second - earlier_[link + 1], along) * std::min(1.0F, obstacle.friction) * scrape);
}

void Cord::finish(const Air& air) {
  for (std::size_t i = 0; i < points_.size(); ++i)
    velocities_[i] = (points_[i] - before_[i]) / air.seconds;
}

std::optional<float> Cord::crossing(Vec2 from, Vec2 to) const {
  if (from == to) return std::nullopt;
  const auto share_of = [this](std::size_t link, float along) {
    return (static_cast<float>(link) + along) / static_cast<float>(lengths_.size());
  };
  for (std::size_t i = 0; i < lengths_.size(); ++i) {
    if (const auto along = meeting(from, to, points_[i], points_[i + 1]))
      return share_of(i, *along);
  }
  // The cord may have swung past the finger while the finger moved.
  for (std::size_t i = 0; i < lengths_.size(); ++i) {
    const float then = cross(last_tick_[i + 1] - last_tick_[i], from - last_tick_[i]);
    const float now = cross(points_[i + 1] - points_[i], to - points_[i]);
    if (then * now >= 0) continue;
    const float when = then / (then - now);
    const Vec2 start = lerp(last_tick_[i], points_[i], when);
    const Vec2 link = lerp(last_tick_[i + 1], points_[i + 1], when) - start;
    const float along = dot(lerp(from, to, when) - start, link);
    if (along >= 0 && along < dot(link, link)) return share_of(i, along / dot(link, link));
  }
  return std::nullopt;
}

std::array<Cord, 2> Cord::split(float share) const {
  const float place = share * static_cast<float>(lengths_.size());
  const std::size_t link = std::min(static_cast<std::size_t>(place), lengths_.size() - 1);
  const float along = place - static_cast<float>(link);
  std::array<Cord, 2> parts{Cord{}, Cord{}};
  for (std::size_t i = 0; i < points_.size(); ++i) {
    const std::size_t index = i <= link ? i : points_.size() + link - i;
    Cord& part = parts[i <= link ? 0 : 1];
    part.points_.push_back(points_[index]);
    part.velocities_.push_back(velocities_[index]);
    part.lengths_.push_back(lengths_[0]);
  }
  for (Cord& part : parts) {
    part.points_.push_back(lerp(points_[link], points_[link + 1], along));
    part.velocities_.push_back(lerp(velocities_[link], velocities_[link + 1], along));
    part.lengths_.back() *= &part == parts.data() ? along : 1 - along;
  }
  return parts;
}

float Cord::top_speed() const {
  float squared = 0;
  for (const Vec2 velocity : velocities_) squared = std::max(squared, dot(velocity, velocity));
  return std::sqrt(squared);
}

Rect Cord::bounds() const {
  Rect box{points_[0], points_[0]};
  for (const Vec2 point : points_) box = box.including(point);
  return box;
}

}  // namespace tumble::physics
