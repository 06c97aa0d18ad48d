#include "breakout/rules/proof_match.hpp"

namespace breakout {

std::optional<tumble::Refusal> ProofMatch::apply(const tumble::Move& move) {
  if (auto refusal = check_move(rules(), move)) return refusal;
  if (bot_) return tumble::Refusal{"the bot has the paddle"};
  if (static_cast<MoveKind>(move.type) != MoveKind::bot) return Match::apply(move);
  bot_.emplace(static_cast<std::uint64_t>(move.values[0]));
  return std::nullopt;
}

void ProofMatch::tick() {
  if (bot_) {
    const Bot::Wish wish = bot_->wish(*this);
    paddle_moves_.move_paddle(*this, wish.paddle_x);
    if (wish.launch) paddle_moves_.launch(*this);
  }
  Match::tick();
}

}  // namespace breakout
