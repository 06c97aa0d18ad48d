#pragma once

#include "breakout/rules/match.hpp"

namespace breakout {

/// Turns what a player or the bot wants into the moves that a proof would store, and applies them.
class PaddleMoves {
 public:
  void move_paddle(Match& match, float x);
  void launch(Match& match);

 private:
  void apply(Match& match, MoveKind kind);

  tumble::Move move_;
  int last_x_ = -1;
};

}  // namespace breakout
