#include "breakout/rules/ball_mover.hpp"

namespace breakout {
namespace {

constexpr float field_height = field.size().y;
/// A ball that has bounced starts this far clear, so that rounding cannot leave it inside.
constexpr float clearance = 0.02F;
/// The limit on bounces in one move or forecast. It is enough for a ball rattling in a one-row gap
/// at any speed that is tested.
constexpr int most_bounces = 48;

/// Returns a playable heading near `heading` that is sure to lead away from the surface.
Vec2 leaving(Vec2 heading, Vec2 normal) {
  for (const Vec2 choice : {heading, normalized(heading + normal)}) {
    if (dot(playable(choice), normal) > 0.01F) return playable(choice);
  }
  return playable(normal);
}

Vec2 reflected(Vec2 heading, Vec2 normal) {
  return leaving(normalized(heading - normal * (2 * dot(heading, normal))), normal);
}

/// Returns how far a falling ball flies before it reaches `height`, if that is within `most`.
std::optional<float> distance_down_to(Vec2 at, Vec2 heading, float height, float most) {
  if (heading.y >= 0 || at.y < height) return std::nullopt;
  const float distance = (at.y - height) / -heading.y;
  return distance <= most ? std::optional{distance} : std::nullopt;
}

}  // namespace

Vec2 playable(Vec2 heading) {
  const auto other_side = [](float side) { return std::sqrt(1 - side * side); };
  const auto signed_as = [heading](Vec2 size) {
    return Vec2{heading.x < 0 ? -size.x : size.x, heading.y < 0 ? -size.y : size.y};
  };
  if (std::abs(heading.y) < least_vertical)
    return signed_as({other_side(least_vertical), least_vertical});
  if (std::abs(heading.x) < least_horizontal)
    return signed_as({least_horizontal, other_side(least_horizontal)});
  return heading;
}

Vec2 return_heading(float share) {
  return playable(tumble::direction(90 - steepest_return * std::clamp(share, -1.0F, 1.0F)));
}

Forecast forecast(const Wall& wall, Vec2 from, Vec2 heading, float distance) {
  float flown = 0;
  for (int bounces = 0; bounces < most_bounces; ++bounces) {
    const auto hit = wall.first_hit(from, heading, distance - flown, ball_radius);
    const float clear = hit ? hit->distance : distance - flown;
    if (const auto down = distance_down_to(from, heading, paddle_line, clear)) {
      return {Forecast::paddle, from + heading * *down, flown + *down};
    }
    from += heading * clear;
    flown += clear;
    if (!hit) break;
    if (hit->cell >= 0 && wall.at(hit->cell).value_or(Brick{}).breakable()) {
      return {Forecast::brick, from, flown};
    }
    from += hit->normal * clearance;
    heading = reflected(heading, hit->normal);
  }
  return {Forecast::nowhere, from, flown};
}

void BallMover::fly(Ball& ball, float distance) const {
  const auto advance = [&](float length) {
    ball.at += ball.heading * length;
    ball.idle += length;
    distance -= length;
  };
  for (int bounces = 0; distance > 0 && !ball.held_at && bounces < most_bounces; ++bounces) {
    const auto hit = wall.first_hit(ball.at, ball.heading, distance, ball_radius);
    const float clear = hit ? hit->distance : distance;
    if (const auto to_paddle = distance_to_paddle(ball, clear)) {
      advance(*to_paddle);
      meet_paddle(ball);
    } else if (const auto to_floor = distance_to_floor(ball, clear)) {
      advance(*to_floor);
      ball.heading.y = -ball.heading.y;
      ball.idle = 0;
      events.add(EventType::bounced, ball.at, ball.id);
    } else {
      advance(clear);
      if (hit) meet_wall(ball, *hit);
    }
  }
  if (ball.idle > recall_after * field_height) {
    events.add(EventType::recalled, ball.at, ball.id);
    ball = {.id = ball.id, .at = {paddle.x + serve_offset, paddle_line}, .held_at = serve_offset};
  }
}

// The paddle only ever throws a ball up, so a ball cannot be caught inside it or against a wall.
std::optional<float> BallMover::distance_to_paddle(const Ball& ball, float most) const {
  // A paddle that slides in from the side still saves a ball that has not passed it.
  const bool beside =
      ball.heading.y < 0 && ball.at.y < paddle_line && ball.at.y > paddle.rect().min.y;
  const auto distance = beside ? 0 : distance_down_to(ball.at, ball.heading, paddle_line, most);
  if (distance && std::abs(ball.at.x + ball.heading.x * *distance - paddle.x) <= paddle.reach()) {
    return distance;
  }
  return std::nullopt;
}

std::optional<float> BallMover::distance_to_floor(const Ball& ball, float most) const {
  if (!floor) return std::nullopt;
  return distance_down_to(ball.at, ball.heading, floor_top + ball_radius, most);
}

void BallMover::meet_paddle(Ball& ball) const {
  const float offset = ball.at.x - paddle.x;
  ball.at.y = paddle_line;
  ball.heading = return_heading(offset / paddle.reach());
  ball.idle = 0;
  ball.held_ticks = 0;
  if (sticky) ball.held_at = offset;
  events.add(EventType::returned, ball.at, ball.id);
}

void BallMover::meet_wall(Ball& ball, const Wall::Hit& hit) const {
  ball.at += hit.normal * clearance;
  const std::optional<Brick> brick = hit.cell >= 0 ? wall.at(hit.cell) : std::nullopt;
  if (brick && wall.strike(hit.cell, energy)) {
    ball.idle = 0;
    if (energy) return;
  }
  ball.heading = reflected(ball.heading, hit.normal);
  if (brick && brick->kind == BrickKind::bumper) {
    ball.heading = leaving(rotated(hit.normal, random.range(-65, 65)), hit.normal);
  }
  if (ball.idle > steer_after * field_height) ball.heading = steered(ball, hit.normal);
  events.add(EventType::bounced, ball.at, ball.id, hit.cell);
}

/// Returns the heading nearest to the ball's own that soon leads to a brick or back to the paddle.
Vec2 BallMover::steered(const Ball& ball, Vec2 normal) const {
  constexpr int tries = 60;
  constexpr float degrees_apart = 5;
  for (int i = 0; i < tries; ++i) {
    const int steps = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
    const Vec2 heading = playable(rotated(ball.heading, static_cast<float>(steps) * degrees_apart));
    if (dot(heading, normal) < least_horizontal / 2) continue;
    if (forecast(wall, ball.at, heading, 2 * field_height).end != Forecast::nowhere) return heading;
  }
  return leaving(rotated(normal, random.range(-70, 70)), normal);
}

}  // namespace breakout
