#pragma once

#include "breakout/rules/bot.hpp"
#include "breakout/rules/paddle_moves.hpp"

namespace breakout {

/// A match as a proof plays it. A rally has too many moves for a link, so one move may hand the
/// paddle to the bot, with the seed of its aim.
class Contest : public Match {
 public:
  using Match::Match;

  std::optional<tumble::Refusal> apply(const tumble::Move& move) override;
  void tick() override;

 private:
  std::optional<Bot> bot_;
  PaddleMoves paddle_moves_;
};

}  // namespace breakout
