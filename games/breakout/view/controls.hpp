#pragma once

#include <tumble/app/game.hpp>

#include "breakout/rules/bot.hpp"
#include "breakout/rules/paddle_moves.hpp"
#include "breakout/view/kept_match.hpp"

namespace breakout {

/// Turns the pointer, keys and pad, or else the bot's wishes, into moves.
class Controls {
 public:
  /// Each move is added to `moves`. With a seed, the bot plays.
  Controls(tumble::Game& game, tumble::Scene& scene, Match& match, MoveLog& moves,
           std::optional<std::uint64_t> bot_seed);

  /// Call before each tick of the match.
  void update();

 private:
  void point(const tumble::Pointer& pointer);
  void move_paddle(float x);
  void launch();

  tumble::Game& game_;
  Match& match_;
  MoveLog& moves_;
  PaddleMoves paddle_moves_;
  std::optional<Bot> bot_;
  /// The finger that steers. Any other only launches.
  std::optional<int> finger_;
  /// In px/s, to the right.
  float key_speed_ = 0;
};

}  // namespace breakout
