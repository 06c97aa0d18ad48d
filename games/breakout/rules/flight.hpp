#pragma once

#include "breakout/rules/wall.hpp"

namespace breakout {

struct Paddle {
  float x = field.center().x;
  float width = paddle_width;

  Rect rect() const {
    return {{x - width / 2, paddle_top - paddle_height}, {x + width / 2, paddle_top}};
  }
  /// How far from its middle a ball's centre can be and still be hit.
  float reach() const { return width / 2 + ball_radius; }
};

/// The height of a ball's centre when it rests on the paddle.
inline constexpr float paddle_line = paddle_top + ball_radius;

struct Ball {
  int id = 0;
  Vec2 at{};
  /// Of length 1.
  Vec2 heading{};
  /// How far it has flown since it last returned or did damage.
  float idle = 0;
  /// While it sits on the paddle: how far from the middle, and for how many ticks so far.
  std::optional<float> held_at{};
  int held_ticks = 0;
};

/// The heading of a ball that leaves the paddle this share of its reach from the middle.
Vec2 return_heading(float share);
/// The nearest heading that is neither too flat nor dead vertical.
Vec2 playable(Vec2 heading);

/// Where a flight leads, bouncing plainly off whatever it cannot break.
struct Forecast {
  enum End { brick, paddle, nowhere };
  End end;
  Vec2 at;
  float distance;
};
Forecast forecast(const Wall& wall, Vec2 from, Vec2 heading, float distance);

/// Moves balls by exact sweeps. A ball is never a simulated body, whose bounces would lose their
/// angle to friction and to the seams between bricks.
struct Flight {
  Wall& wall;
  Events& events;
  tumble::Random& random;
  Paddle paddle;
  bool energy;
  bool sticky;
  bool floor;

  void fly(Ball& ball, float distance) const;

 private:
  /// How far the ball flies before the paddle or floor stops it, if that is within `most`.
  std::optional<float> distance_to_paddle(const Ball& ball, float most) const;
  std::optional<float> distance_to_floor(const Ball& ball, float most) const;
  void meet_paddle(Ball& ball) const;
  void meet_wall(Ball& ball, const Wall::Hit& hit) const;
  Vec2 steered(const Ball& ball, Vec2 normal) const;
};

}  // namespace breakout
