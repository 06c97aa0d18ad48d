#include <tumble/physics/world.hpp>

#include "core/check.hpp"
#include "core/polygon.hpp"
#include "core/polyline.hpp"

namespace tumble::physics {
namespace {

/// The shortest segment that is added to the line, in design pixels.
constexpr float shortest_step = 4;

Vec2 whole(Vec2 point) { return {std::round(point.x), std::round(point.y)}; }

/// Returns about the nearest whole point that is within `reach` of `center` and is accepted.
template <class Accept>
std::optional<Vec2> nearest_accepted(Vec2 center, float reach, Accept accept) {
  constexpr int rings = 10;
  for (int ring = 1; ring <= rings && reach > 0; ++ring) {
    for (const float angle : {90.0F, 270.0F, 0.0F, 180.0F, 45.0F, 135.0F, 225.0F, 315.0F}) {
      const Vec2 point =
          whole(center + direction(angle) * (reach * static_cast<float>(ring) / rings));
      if (accept(point)) return point;
    }
  }
  return std::nullopt;
}

}  // namespace

Nib::Nib(const NibDef& def) : def_(def) {
  check::not_negative("width", def.width);
  check::not_negative("give", def.give);
  check::not_negative("ink", def.ink.value_or(0));
  check::within("most_points", static_cast<float>(def.most_points), 2, most_line_points);
}

void Nib::head_for(const World& world, Vec2 place) {
  const float radius = def_.width / 2;
  const QueryFilter filter{.mask = def_.mask, .ignores = def_.ignores};
  const auto inside = [this](Vec2 at) { return def_.area ? def_.area->nearest(at) : at; };
  const auto is_clear = [&](Vec2 at) {
    return inside(at) == at && world.bodies_in(Rect{at, at}.grown(radius), filter).empty();
  };
  place = whole(inside(place));
  if (!is_clear(place)) place = nearest_accepted(place, def_.give, is_clear).value_or(place);
  if (const auto hit =
          points_.empty() ? std::nullopt : world.sweep(points_.back(), place, radius, filter)) {
    // A corner that only just blocks the way is gone round.
    const Vec2 from = points_.back();
    const auto way_round =
        nearest_accepted(lerp(from, place, hit->fraction), def_.give, [&](Vec2 via) {
          return inside(via) == via && distance(from, via) >= shortest_step &&
                 !world.sweep(from, via, radius, filter) &&
                 !world.sweep(via, place, radius, filter);
        });
    if (way_round) go_straight(world, *way_round);
  }
  go_straight(world, place);
}

void Nib::go_straight(const World& world, Vec2 place) {
  if (is_dry_) return;
  const float radius = def_.width / 2;
  const QueryFilter filter{.mask = def_.mask, .ignores = def_.ignores};
  if (points_.empty()) {
    is_waiting_ = !world.bodies_in(Rect{place, place}.grown(radius), filter).empty();
    if (!is_waiting_) points_.push_back(place);
    return;
  }
  const Vec2 from = points_.back();
  const std::optional<Hit> hit = world.sweep(from, place, radius, filter);
  is_waiting_ = hit.has_value();
  float reach = distance(from, place) * (hit ? hit->fraction : 1);
  if (reach < shortest_step) return;
  // One pixel of ink is kept back to allow for rounding.
  if (const float left = def_.ink.value_or(check::largest) - line_length(points_) - 1;
      left < reach) {
    is_dry_ = true;
    reach = left;
  }
  // Each segment is tested in its final form, rounded and simplified, so that a game's rules get
  // the same answer from the same test.
  const auto end = [&] { return whole(from + normalized(place - from) * reach); };
  while (reach >= shortest_step && world.sweep(from, end(), radius, filter))
    reach -= 1 + reach / 64;
  if (reach < shortest_step) return;
  if (points_.size() >= 2 && world.sweep(points_[points_.size() - 2], end(), radius, filter)) {
    skipped_.clear();
    points_.push_back(end());
  } else {
    extend_simplified(points_, skipped_, end());
  }
  if (std::ssize(points_) <= def_.most_points) return;
  points_.pop_back();
  is_dry_ = true;
}

}  // namespace tumble::physics
