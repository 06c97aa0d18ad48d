#pragma once

#include "breakout/rules/bot.hpp"
#include "breakout/rules/paddle_moves.hpp"

namespace breakout {

/// The kind of match that replays a proof. A whole game has too many moves to fit in a link, so a
/// single move may hand the paddle to the bot, and give the seed for the bot's aim.
class ProofMatch : public Match {
 public:
  using Match::Match;

  std::optional<tumble::Refusal> apply(const tumble::Move& move) override;
  void tick() override;

 private:
  std::optional<Bot> bot_;
  PaddleMoves paddle_moves_;
};

}  // namespace breakout
