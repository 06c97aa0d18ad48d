#include "breakout/view/saved_match.hpp"

#include "breakout/rules/paddle_moves.hpp"

namespace breakout {
namespace {

using tumble::Value;

constexpr const char* match_key = "breakout/match";
/// At most an hour of ticks is replayed, so that a damaged save cannot hang the game.
constexpr int longest_kept_match = 216'000;

}  // namespace

std::optional<SavedMatch> SavedMatch::load(const tumble::Game& game) {
  const Value saved = game.saved(match_key);
  if (saved["version"].integer(-1) != rules().version) return std::nullopt;
  constexpr int highest_score = 1'000'000'000;
  SavedMatch kept{.level = saved["level"].integer(),
                  .carried = {std::clamp(saved["score"].integer(), 0, highest_score),
                              std::clamp(saved["lives"].integer(), 1, most_lives)},
                  .recorded = saved["recorded"].integer(),
                  .ticks = std::clamp(saved["ticks"].integer(), 0, longest_kept_match)};
  const Value::List& numbers = saved["moves"].list();
  for (std::size_t i = 0; i + 1 < numbers.size(); i += 2)
    kept.moves.push_back({numbers[i].integer(), numbers[i + 1].integer()});
  return kept;
}

void SavedMatch::forget(tumble::Game& game) {
  if (!game.saved(match_key).is_null()) game.save(match_key, {});
}

void SavedMatch::save(tumble::Game& game) const {
  Value::List numbers;
  numbers.reserve(2 * moves.size());
  for (const auto& [tick, paddle_x] : moves) numbers.insert(numbers.end(), {tick, paddle_x});
  game.save(match_key, {{"version", rules().version},
                        {"level", level},
                        {"score", carried.score},
                        {"lives", carried.lives},
                        {"recorded", recorded},
                        {"ticks", ticks},
                        {"moves", std::move(numbers)}});
}

void SavedMatch::replay(Match& match) const {
  PaddleMoves paddle_moves;
  auto next = moves.begin();
  while (match.outcome().status == tumble::Outcome::playing) {
    for (; next != moves.end() && next->tick <= match.ticks(); ++next) {
      next->paddle_x == LoggedMove::launch
          ? paddle_moves.launch(match)
          : paddle_moves.move_paddle(match, static_cast<float>(next->paddle_x));
    }
    if (match.ticks() >= ticks) return;
    match.tick();
  }
}

}  // namespace breakout
