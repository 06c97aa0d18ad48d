#pragma once

#include <tumble/app/game.hpp>

#include "breakout/rules/bot.hpp"
#include "breakout/rules/paddle_moves.hpp"
#include "breakout/view/saved_match.hpp"

namespace breakout {

/// Turns input from the pointer, keyboard and gamepad, or else the bot's choices, into moves.
class Controls {
 public:
  /// Each move is added to `moves`. If `bot_seed` is set, the bot plays and input is ignored.
  Controls(tumble::Game& game, tumble::Scene& scene, Match& match, MoveLog& moves,
           std::optional<std::uint64_t> bot_seed);

  /// Call before each tick of the match.
  void update();

 private:
  void point(const tumble::Pointer& pointer);
  void move_paddle(float x);
  void launch();

  tumble::Game& game_;
  tumble::Camera camera_;
  Match& match_;
  MoveLog& moves_;
  PaddleMoves paddle_moves_;
  std::optional<Bot> bot_;
  /// The id of the pointer that steers the paddle. Any other finger only launches the ball.
  std::optional<int> finger_;
  /// The speed at which keys are moving the paddle, in px/s. Positive is to the right.
  float key_speed_ = 0;
};

}  // namespace breakout
