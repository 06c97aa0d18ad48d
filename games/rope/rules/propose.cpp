#include "rope/rules/propose.hpp"

#include "rope/rules/attempt.hpp"

namespace rope {
namespace {

using tumble::Level;
using tumble::Move;
using tumble::Moves;
using tumble::Random;

/// No move comes before this tick. A person needs a moment to see the level, and a hint needs a
/// moment to show its first gesture.
constexpr int earliest_tick = 45;
constexpr int longest_wait = 170;
constexpr int most_new_moves = 9;

/// Returns one of each move that the level's pieces support, shuffled. The rules may refuse some of
/// them at any given tick.
Moves all_moves(const Level& level, Random& random) {
  Moves moves;
  for (int i = 0; i < std::ssize(level.pieces); ++i) {
    const tumble::Piece& piece = level.pieces[static_cast<std::size_t>(i)];
    const Kind kind = kind_of(piece);
    if (holds_rope(kind) || kind == Kind::weight) moves.push_back({0, cut, {i, 50}});
    if (kind == Kind::bubble) moves.push_back({0, pop});
    if (kind == Kind::puff) moves.push_back({0, puff, {i}});
    if (kind == Kind::rail)
      moves.push_back(
          {0, slide, {i, 25 * random.integer(0, static_cast<int>(span_of(piece)) / 25)}});
  }
  random.shuffle(moves);
  return moves;
}

/// Returns a random number of ticks up to `most`, biased toward short waits.
int some_ticks(Random& random, int most) {
  return random.integer(0, random.chance(0.5F) ? most : most / 4);
}

/// Plays the moves, and then appends random moves. It keeps only those that the rules accept, so
/// that none is wasted.
void play_on(const Level& level, Moves& moves, Random& random) {
  RopeAttempt drop{level};
  int now = 0;
  const auto run_to = [&](int tick) {
    for (; now < tick && drop.outcome().status == tumble::Outcome::playing; ++now) drop.tick();
    return drop.outcome().status == tumble::Outcome::playing;
  };
  for (const Move& move : moves) {
    if (run_to(move.tick)) drop.apply(move);
  }
  for (int i = 0; i < most_new_moves &&
                  run_to(std::max(earliest_tick, now) + some_ticks(random, longest_wait));
       ++i) {
    for (Move& move : all_moves(level, random)) {
      move.tick = now;
      if (drop.apply(move)) continue;
      moves.push_back(move);
      break;
    }
  }
}

}  // namespace

Moves propose(const Level& level, const Moves& best, Random& random) {
  Moves moves = best;
  const int change = moves.empty() ? 0 : random.integer(0, 9);
  const auto chosen =
      moves.begin() + random.integer(0, std::max(0, static_cast<int>(moves.size()) - 1));
  const int size = 1 + some_ticks(random, 24);
  const int shift = random.chance(0.5F) ? size : -size;
  if (change < 4) {
    moves.erase(change == 1 ? chosen + 1 : chosen, moves.end());
    play_on(level, moves, random);
  } else if (change < 8) {
    // Shift the time of one move alone, or of that move and all that follow it.
    for (auto move = chosen; move != (change < 6 ? chosen + 1 : moves.end()); ++move)
      move->tick = std::max(earliest_tick, move->tick + shift);
  } else if (chosen->type == slide) {
    chosen->values[1] = std::max(0, chosen->values[1] + 5 * shift);
  } else if (change == 8) {
    moves.erase(chosen);
  } else {
    Move extra = all_moves(level, random).at(0);
    extra.tick = std::max(earliest_tick, chosen->tick + 3 * shift);
    moves.push_back(extra);
  }
  return moves;
}

}  // namespace rope
