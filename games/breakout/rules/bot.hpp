#pragma once

#include <cstdint>

#include "breakout/rules/match.hpp"

namespace breakout {

/// A computer player, with the same two moves as a person: it places the paddle and launches. The
/// proofs in links rely on its every choice, so a change to the bot is a change to the rules.
class Bot {
 public:
  struct Wish {
    float paddle_x;
    bool launch;
  };

  explicit Bot(std::uint64_t seed) : random_(seed) {}

  /// Returns what the bot wants to do in the next tick.
  Wish wish(const Match& match);

 private:
  /// Returns where on the paddle, as a share of its reach, to hit a ball that arrives at `x` so
  /// that the ball goes on to a brick.
  float aim(const Match& match, float x);

  tumble::Random random_;
  /// The bot keeps its aim, `share_`, for as long as it expects the ball at this x.
  float aimed_from_ = -1;
  float share_ = 0;
};

}  // namespace breakout
