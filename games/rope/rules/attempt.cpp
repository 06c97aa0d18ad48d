#include "rope/rules/attempt.hpp"

#include <tumble/core/time.hpp>

#include "toys/rules/toys.hpp"

namespace rope {
namespace {

using tumble::Outcome;
using tumble::Refusal;
namespace physics = tumble::physics;

constexpr float most_strain = 2;
/// A bump that is slower than this, in px/s, makes no sound.
constexpr float least_bump_speed = 120;

/// Returns the distance between two segments, measured from their ends. That is enough here, as the
/// segments are too short to cross without an end coming near the other one.
float gap_between(Vec2 a0, Vec2 a1, Vec2 b0, Vec2 b1) {
  const auto gap = [](Vec2 point, Vec2 from, Vec2 to) {
    return distance(point, nearest_on_segment(point, from, to));
  };
  return std::min({gap(a0, b0, b1), gap(a1, b0, b1), gap(b0, a0, a1), gap(b1, a0, a1)});
}

}  // namespace

RopeAttempt::RopeAttempt(const tumble::Level& level)
    : height_(static_cast<float>(level.rows) * cell) {
  things_.reserve(level.pieces.size());
  for (const tumble::Piece& piece : level.pieces) {
    const PieceState& thing =
        things_.emplace_back(PieceState{piece, kind_of(piece), center_of(piece)});
    if (thing.kind == Kind::candy) candy_at_ = thing.at;
  }
  candy_ = world_.circle(
      {.at = candy_at_,
       .radius = candy_radius,
       .body = {.friction = 0.5F, .bounce = 0.15F, .damping = candy_drag, .spin_damping = 1}});
  for (PieceState& thing : things_) build(thing);
  listen();
}

RopeAttempt::RopeAttempt(const RopeAttempt& other)
    : world_(other.world_.copy()),
      things_(other.things_),
      height_(other.height_),
      candy_(world_.counterpart(other.candy_)),
      candy_at_(other.candy_at_),
      bubbled_(other.bubbled_),
      ticks_(other.ticks_),
      outcome_(other.outcome_),
      events_(other.events_),
      noted_(other.noted_) {
  for (PieceState& thing : things_) {
    thing.rope = world_.counterpart(thing.rope);
    thing.body = world_.counterpart(thing.body);
  }
  listen();
}

void RopeAttempt::listen() {
  for (const PieceState& thing : things_) {
    if (!thing.body.alive() || thing.kind == Kind::rail) continue;
    thing.body.on_touch(
        "", [this, &thing](const physics::Body& other, const physics::Contact& contact) {
          hit(thing, other, contact);
        });
  }
}

void RopeAttempt::hit(const PieceState& thing, const physics::Body& other,
                      const physics::Contact& contact) {
  if (thing.kind == Kind::bouncer) return bounce(thing, other, contact);
  if (thing.kind == Kind::glass && toys::break_glass(thing.body, other, contact))
    return note(EventType::cracked, thing, contact.point);
  if (contact.speed > least_bump_speed && (other == candy_ || thing.is_loose()))
    note(other == candy_ ? EventType::bumped : EventType::knocked, thing, contact.point,
         static_cast<int>(contact.speed));
}

void RopeAttempt::build(PieceState& thing) {
  const tumble::Piece& piece = thing.piece;
  switch (thing.kind) {
    case Kind::rail:
      thing.goal = thing.at = place_on_rail(piece, field_of(piece, "start") * cell);
      thing.body =
          world_.circle({.at = thing.at,
                         .radius = 4,
                         .body = {.type = physics::BodyType::kinematic, .filter = {.mask = 0}}});
      [[fallthrough]];
    case Kind::pin: return tie(thing, field_of(piece, "length") * cell);
    case Kind::grab: thing.setting = field_of(piece, "reach") * cell; return;
    case Kind::spikes: thing.setting = field_of(piece, "spin"); return;
    case Kind::bouncer:
      thing.body = world_.rect({.at = thing.at,
                                .size = {span_of(piece), bouncer_thickness},
                                .rotation = field_of(piece, "tilt"),
                                .body = {.type = physics::BodyType::static_body, .friction = 0}});
      return;
    case Kind::wall:
      thing.body = world_.polygon(
          {.at = thing.at, .points = wall_outline(piece), .body = physics::static_body});
      return;
    case Kind::seesaw:
    case Kind::crate:
    case Kind::glass:
      thing.body = toys::add_body(world_, piece, area_of(piece), crate_density);
      return;
    case Kind::weight:
      thing.body = world_.circle({.at = start_of_weight(piece),
                                  .radius = weight_radius,
                                  .body = {.density = weight_density, .spin_damping = 2}});
      thing.rope = world_.rope({.from = thing.at, .to = thing.body, .fade = 0.8F});
      return;
    case Kind::water:
      world_.pool({.area = area_of(piece),
                   .density = water_density,
                   .drag = water_drag,
                   .velocity = {field_of(piece, "current") * current_speed, 0}});
      return;
    default: return;
  }
}

void RopeAttempt::tie(PieceState& thing, float length) {
  thing.rope = world_.rope({.from = thing.body.alive() ? physics::Anchor{thing.body} : thing.at,
                            .to = candy_,
                            .length = std::max(length, distance(thing.at, candy_at_)),
                            .fade = 0.8F});
}

std::optional<Refusal> RopeAttempt::apply(const tumble::Move& move) {
  if (auto refusal = check_move(rules(), move)) return refusal;
  if (outcome_.status != Outcome::playing) return Refusal{"the level is over"};
  if (move.type == pop) {
    if (!bubbled_) return Refusal{"the candy is in no bubble"};
    set_bubbled(false);
    return std::nullopt;
  }
  if (move.values[0] >= std::ssize(things_)) return Refusal{"there is no such piece"};
  PieceState& thing = things_[static_cast<std::size_t>(move.values[0])];
  if (move.type == cut) {
    if (!thing.is_tied()) return Refusal{"no rope hangs from that piece"};
    thing.rope.cut(static_cast<float>(move.values[1]) / 100);
    note(EventType::cut, thing, thing.rope.lines()[0].back());
  } else if (move.type == puff) {
    if (thing.kind != Kind::puff) return Refusal{"that piece is no puff"};
    if (static_cast<float>(ticks_) < thing.setting)
      return Refusal{"the puff has not yet filled again"};
    blow(thing);
  } else {
    if (thing.kind != Kind::rail) return Refusal{"that piece is no rail"};
    if (static_cast<float>(move.values[1]) > span_of(thing.piece))
      return Refusal{"that is past the end of the rail"};
    thing.goal = place_on_rail(thing.piece, static_cast<float>(move.values[1]));
  }
  return std::nullopt;
}

std::vector<std::vector<int>> RopeAttempt::cuts_along(Vec2 from, Vec2 to) const {
  std::vector<std::vector<int>> cuts;
  for (const PieceState& thing : things_) {
    const auto share = thing.is_tied() ? thing.rope.crossing(from, to) : std::nullopt;
    if (share)
      cuts.push_back(
          {static_cast<int>(&thing - things_.data()), static_cast<int>(std::lround(*share * 100))});
  }
  return cuts;
}

void RopeAttempt::blow(PieceState& puff) {
  puff.setting = static_cast<float>(ticks_ + puff_rest_ticks);
  note(EventType::puffed, puff, puff.at);
  candy_.apply_impulse(wind_of(puff) * candy_.mass());
}

Vec2 RopeAttempt::wind_of(const PieceState& puff) const {
  const Vec2 way = facing_of(puff.piece);
  const float ahead = dot(candy_at_ - puff.at, way);
  const bool reaches = ahead >= 0 && ahead <= puff_range &&
                       std::abs(cross(way, candy_at_ - puff.at)) <= puff_half_width;
  return reaches ? way * (puff_speed * (1 - ahead / puff_range / 2)) : Vec2{};
}

void RopeAttempt::set_bubbled(bool bubbled) {
  if (std::exchange(bubbled_, bubbled))
    noted_.push_back({static_cast<int>(EventType::popped), -1, candy_at_});
  candy_.set_gravity_scale(bubbled ? -bubble_lift / gravity : 1);
  if (bubbled) candy_.set_velocity(candy_.velocity() * bubble_catch);
}

void RopeAttempt::slide_pins() {
  for (PieceState& thing : things_) {
    if (thing.kind != Kind::rail || thing.at == thing.goal) continue;
    const float gap = distance(thing.at, thing.goal);
    const Vec2 next = gap < 0.5F
                          ? thing.goal
                          : lerp(thing.at, thing.goal,
                                 std::min(rail_follow, rail_speed * tumble::tick_seconds / gap));
    // A pin does not move away from the candy while any rope is strained, or it would stretch
    // further.
    const auto is_strained = [this](const PieceState& each) {
      return each.holds_candy() && distance(each.at, candy_at_) > each.rope.length() + most_strain;
    };
    if (thing.is_tied() && distance(next, candy_at_) > distance(thing.at, candy_at_) &&
        std::any_of(things_.begin(), things_.end(), is_strained))
      continue;
    thing.body.move_to(thing.at = next);
  }
}

void RopeAttempt::tick() {
  ++ticks_;
  slide_pins();
  if (bubbled_) candy_.apply_force(candy_.velocity() * (-bubble_drag * candy_.mass()));
  world_.step();
  for (const PieceState& thing : things_) {
    if (thing.is_loose() && thing.body.position().y < -2 * top_margin)
      thing.body.set_enabled(false);
  }
  if (candy_.alive()) {
    const Vec2 from = std::exchange(candy_at_, candy_.position());
    const Vec2 to = candy_at_;
    // Stop early if a portal has moved the candy, which then did not travel the rest of this path.
    for (auto thing = things_.begin(); thing != things_.end() && candy_.alive() && candy_at_ == to;
         ++thing)
      meet(*thing, from);
    if (candy_.alive() && is_out_of_play()) end(EventType::fell, nullptr);
  }
  events_.swap(noted_);
  noted_.clear();
}

void RopeAttempt::meet(PieceState& thing, Vec2 from) {
  const float gap = distance(thing.at, nearest_on_segment(thing.at, from, candy_at_));
  thing.nearest = std::min(thing.nearest, gap);
  const auto is_first_within = [&](float reach) {
    return gap <= reach && !std::exchange(thing.used, true);
  };
  if (thing.kind == Kind::star && is_first_within(star_reach)) {
    note(EventType::starred, thing, thing.at, ++outcome_.stars);
  } else if (thing.kind == Kind::grab && is_first_within(thing.setting)) {
    tie(thing, thing.setting);
    note(EventType::grabbed, thing, thing.at);
  } else if (thing.kind == Kind::bubble && is_first_within(bubble_reach)) {
    set_bubbled(true);
    note(EventType::bubbled, thing, thing.at);
  } else if (thing.kind == Kind::mouth && gap <= mouth_reach) {
    end(EventType::eaten, &thing);
  } else if (thing.kind == Kind::portal) {
    if (gap > portal_reach) thing.used = false;
    if (is_first_within(portal_reach)) pass_through(thing);
  } else if (thing.kind == Kind::water) {
    const bool was_in =
        std::exchange(thing.used, area_of(thing.piece).grown(candy_radius).contains(candy_at_));
    if (thing.used && !was_in)
      note(EventType::splashed, thing, candy_at_, static_cast<int>(length(candy_.velocity())));
  } else if (thing.kind == Kind::spikes) {
    const float half = static_cast<float>(thing.piece.size.x) * cell / 2 - 20;
    if (gap > half + cell) return;
    const Vec2 arm = tumble::direction(angle_of_spikes(thing)) * half;
    if (gap_between(from, candy_at_, thing.at - arm, thing.at + arm) <= candy_radius + spike_reach)
      end(EventType::smashed, &thing);
  }
}

void RopeAttempt::bounce(const PieceState& bouncer, const physics::Body& other,
                         const physics::Contact& contact) {
  const float speed = std::clamp(contact.speed, least_bounce_speed, most_bounce_speed);
  other.set_velocity(other.velocity() +
                     contact.normal * (speed - dot(other.velocity(), contact.normal)));
  note(EventType::bounced, bouncer, contact.point, static_cast<int>(speed));
}

void RopeAttempt::pass_through(PieceState& portal) {
  for (PieceState& other : things_) {
    if (other.holds_candy()) other.rope.cut(1);
    if (&other == &portal || other.kind != Kind::portal ||
        field_of(other.piece, "pair") != field_of(portal.piece, "pair"))
      continue;
    other.used = true;
    candy_at_ = other.at;
    candy_.set_velocity(facing_of(other.piece) *
                        std::max(least_portal_speed, length(candy_.velocity())));
    note(EventType::ported, portal, portal.at);
    note(EventType::ported, other, other.at);
  }
  candy_.teleport(candy_at_);
}

float RopeAttempt::angle_of_spikes(const PieceState& spikes) const {
  // Any spin of a whole number of degrees a second is back where it began after this many ticks.
  const int ticks = ticks_ % (360 * tumble::ticks_per_second);
  return static_cast<float>(spikes.piece.turn) +
         spikes.setting * static_cast<float>(ticks) / tumble::ticks_per_second;
}

bool RopeAttempt::is_out_of_play() const {
  const auto any = [this](auto holds) {
    return std::any_of(things_.begin(), things_.end(), holds);
  };
  if (any([](const PieceState& thing) { return thing.holds_candy(); })) return false;
  if (candy_.asleep() && !bubbled_ && !any([this](const PieceState& thing) {
        // The player can still stir it with a puff or a weight, and so may a thing that is moving.
        return (thing.kind == Kind::puff && wind_of(thing) != Vec2{}) || thing.is_tied() ||
               (thing.is_loose() && thing.body.enabled() && !thing.body.asleep());
      }))
    return true;
  return !tumble::Rect{
      {-side_margin, -side_margin},
      {columns * cell + side_margin, height_ + (bubbled_ ? side_margin : top_margin)}}
              .contains(candy_at_);
}

void RopeAttempt::end(EventType how, const PieceState* cause) {
  outcome_.status = how == EventType::eaten ? Outcome::won : Outcome::lost;
  if (bubbled_) set_bubbled(false);
  noted_.push_back(
      {static_cast<int>(how), cause ? static_cast<int>(cause - things_.data()) : -1, candy_at_});
  candy_.remove();
}

void RopeAttempt::note(EventType what, const PieceState& thing, Vec2 at, int value) {
  noted_.push_back({static_cast<int>(what), static_cast<int>(&thing - things_.data()), at, value});
}

void RopeAttempt::pose(std::vector<tumble::PiecePose>& poses) const {
  poses.resize(things_.size());
  auto next = poses.begin();
  for (const PieceState& thing : things_) {
    tumble::PiecePose& pose = *next++;
    auto lines = std::move(pose.lines);
    pose = {.at = thing.at, .state = thing.used ? gone : present};
    if (thing.kind == Kind::spikes) pose.rotation = angle_of_spikes(thing);
    if (thing.is_loose()) pose = {thing.body.position(), thing.body.rotation()};
    if (thing.kind == Kind::glass && !thing.body.alive()) pose.state = gone;
    if (thing.kind == Kind::mouth)
      pose.state = static_cast<int>(outcome_.status == Outcome::won    ? Mood::fed
                                    : outcome_.status == Outcome::lost ? Mood::sad
                                                                       : Mood::waiting);
    if (thing.kind == Kind::candy)
      pose = {candy_at_, candy_.alive() ? candy_.rotation() : 0,
              !candy_.alive() ? gone
              : bubbled_      ? in_bubble
                              : present};
    if (!thing.rope.alive()) continue;
    pose.amount = thing.rope.opacity();
    pose.lines = thing.rope.lines(std::move(lines));
  }
}

// Each star and the mouth count as one point each. A near miss earns part of a point.
float RopeAttempt::promise() const {
  float earned = 0;
  float possible = 0;
  for (const PieceState& thing : things_) {
    if (thing.kind != Kind::star && thing.kind != Kind::mouth) continue;
    const bool reached = thing.kind == Kind::star ? thing.used : outcome_.status == Outcome::won;
    earned += reached ? 1 : 0.8F * 3 * cell / (thing.nearest + 3 * cell);
    ++possible;
  }
  return earned / possible;
}

}  // namespace rope
