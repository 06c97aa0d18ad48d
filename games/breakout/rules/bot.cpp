#include "breakout/rules/bot.hpp"

namespace breakout {
namespace {

constexpr float look_ahead = 3 * field.size().y;
constexpr float seconds_before_serve = 0.6F;
/// The paddle's usual top speed, in pixels a tick. The bot goes faster only to arrive in time.
constexpr float easy_pace = 16;
/// The bot goes for a bonus only if the bonus arrives at least this many ticks before the ball.
constexpr float safe_margin = 10;

/// Where something will reach the paddle's height, and in how many ticks.
struct Arrival {
  float x;
  float ticks;
};

std::optional<Arrival> next_ball(const Match& match) {
  std::optional<Arrival> next;
  for (const Ball& ball : match.balls()) {
    if (ball.held_at || ball.at.y < paddle_line) continue;
    const Forecast path = forecast(match.wall(), ball.at, ball.heading, look_ahead);
    // A ball that meets a brick first must then still fly at least straight down to the paddle.
    const float distance = path.distance + (path.at.y - paddle_line);
    const float ticks = distance / (match.speed() * tumble::tick_seconds);
    if (!next || ticks < next->ticks) next = {path.at.x, ticks};
  }
  return next;
}

std::optional<Arrival> next_bonus(const Match& match) {
  std::optional<Arrival> next;
  for (const Capsule& capsule : match.capsules()) {
    if (capsule.bonus == Bonus::narrow || capsule.bonus == Bonus::fast) continue;
    const float ticks = (capsule.at.y - paddle_line) / (capsule_speed * tumble::tick_seconds);
    if (ticks > -safe_margin && (!next || ticks < next->ticks)) next = {capsule.at.x, ticks};
  }
  return next;
}

}  // namespace

Bot::Wish Bot::wish(const Match& match) {
  const Paddle& paddle = match.paddle();
  const auto ball = next_ball(match);
  const auto bonus = next_bonus(match);
  Arrival goal{paddle.x, 1};
  if (bonus && (!ball || bonus->ticks + safe_margin < ball->ticks)) {
    goal = *bonus;
  } else if (ball) {
    if (std::abs(ball->x - aimed_from_) > 1) {
      aimed_from_ = ball->x;
      share_ = aim(match, ball->x);
    }
    goal = {ball->x - share_ * paddle.reach(), ball->ticks};
  }
  const float gap = goal.x - paddle.x;
  const float pace = std::max(easy_pace, std::abs(gap) / std::max(1.0F, goal.ticks - 2));
  return {paddle.x + std::clamp(gap, -pace, pace),
          match.phase() != Phase::ready || match.seconds_in_phase() >= seconds_before_serve};
}

float Bot::aim(const Match& match, float x) {
  constexpr int tries = 40;
  const Paddle& paddle = match.paddle();
  // Beside a wall, the paddle cannot bring every part of itself to the ball.
  const float least = std::max(-0.9F, (x - field.max.x + paddle.width / 2) / paddle.reach());
  const float most = std::min(0.9F, (x - field.min.x - paddle.width / 2) / paddle.reach());
  float share = 0;
  for (int i = 0; i < tries; ++i) {
    share = random_.range(least, most);
    const Forecast path =
        forecast(match.wall(), {x, paddle_line}, return_heading(share), look_ahead);
    if (path.end == Forecast::brick) break;
  }
  return share;
}

}  // namespace breakout
