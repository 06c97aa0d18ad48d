#include "breakout/rules/paddle_moves.hpp"

namespace breakout {

void PaddleMoves::move_paddle(Match& match, float x) {
  const auto whole = static_cast<int>(std::lround(std::clamp(x, 0.0F, design_size.x)));
  if (std::exchange(last_x_, whole) == whole) return;
  move_.values.assign(1, whole);
  apply(match, MoveKind::paddle);
}

void PaddleMoves::launch(Match& match) {
  move_.values.clear();
  if (match.can_launch()) apply(match, MoveKind::launch);
}

void PaddleMoves::apply(Match& match, MoveKind kind) {
  move_.tick = match.ticks();
  move_.type = static_cast<int>(kind);
  if (match.outcome().status == tumble::Outcome::playing) match.Match::apply(move_);
}

}  // namespace breakout
