#pragma once

#include "breakout/rules/wall.hpp"

namespace breakout {

struct Paddle {
  float x = field.center().x;
  float width = paddle_width;

  Rect rect() const {
    return {{x - width / 2, paddle_top - paddle_height}, {x + width / 2, paddle_top}};
  }
  /// How far a ball's centre can be from the paddle's middle and still be hit.
  float reach() const { return width / 2 + ball_radius; }
};

/// The height of a ball's centre when it rests on the paddle.
inline constexpr float paddle_line = paddle_top + ball_radius;

struct Ball {
  int id = 0;
  Vec2 at{};
  /// The direction of travel, as a unit vector.
  Vec2 heading{};
  /// How far the ball has flown since it last did damage, or bounced off the paddle or floor.
  float idle = 0;
  /// While the ball sits on the paddle, these are its offset from the paddle's middle and how many
  /// ticks it has been held.
  std::optional<float> held_at{};
  int held_ticks = 0;
};

/// Returns the heading of a ball that leaves the paddle. `share` is where the ball hit, from -1 at
/// the left end of the paddle's reach to 1 at the right.
Vec2 return_heading(float share);
/// Returns the heading nearest to this one that is neither too flat nor exactly vertical.
Vec2 playable(Vec2 heading);

/// A prediction of where a ball's path ends, if it simply reflects off whatever it cannot break.
struct Forecast {
  enum End { brick, paddle, nowhere };
  End end;
  Vec2 at;
  float distance;
};
Forecast forecast(const Wall& wall, Vec2 from, Vec2 heading, float distance);

/// Moves balls by exact sweeps. A ball is never a simulated body, whose bounces would lose their
/// angle to friction and to the seams between bricks.
struct BallMover {
  Wall& wall;
  Events& events;
  tumble::Random& random;
  Paddle paddle;
  bool energy;
  bool sticky;
  bool floor;

  void fly(Ball& ball, float distance) const;

 private:
  /// These return how far the ball flies before it hits the paddle or floor, if that is within
  /// `most`.
  std::optional<float> distance_to_paddle(const Ball& ball, float most) const;
  std::optional<float> distance_to_floor(const Ball& ball, float most) const;
  void meet_paddle(Ball& ball) const;
  void meet_wall(Ball& ball, const Wall::Hit& hit) const;
  Vec2 steered(const Ball& ball, Vec2 normal) const;
};

}  // namespace breakout
