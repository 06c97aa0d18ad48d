#include "breakout/view/level_choice.hpp"

#include <charconv>

#include <tumble/core/error.hpp>

#include "breakout/rules/level_set.hpp"
#include "breakout/view/scores.hpp"

namespace breakout {
namespace {

LevelChoice levels_from_file(tumble::Game& game, const std::string& spec) {
  // A Windows path has a colon too, so a colon is a separator only if a number follows it.
  const std::size_t colon = spec.rfind(':');
  const bool numbered = colon != std::string::npos && colon + 1 < spec.size() &&
                        spec.find_first_not_of("-0123456789", colon + 1) == std::string::npos;
  const std::string path = numbered ? spec.substr(0, colon) : spec;
  LevelChoice choice{
      .levels = read_level_set(game.read_text(path), path),
      .scores_key = std::string{scores_key} + "/" + path.substr(path.find_last_of("/\\") + 1)};
  if (!numbered) return choice;
  std::size_t number = 0;
  const char* end = spec.data() + spec.size();
  if (std::from_chars(&spec[colon + 1], end, number).ptr != end || number < 1 ||
      number > choice.levels.size()) {
    throw tumble::InputError("{}: there is no level {}; its levels are numbered 1 to {}", path,
                             spec.substr(colon + 1), choice.levels.size());
  }
  choice.first = number - 1;
  return choice;
}

}  // namespace

LevelChoice choose_levels(tumble::Game& game, const Options& options) {
  if (options.trial) return {.levels = {options.trial->level}};
  if (options.level) return levels_from_file(game, *options.level);
  LevelChoice choice{.levels = own_levels(), .scores_key = scores_key};
  const int place = options.autoplay ? 1 : game.saved(place_key).integer(1);
  choice.first =
      static_cast<std::size_t>(std::clamp(place, 1, static_cast<int>(choice.levels.size())) - 1);
  return choice;
}

}  // namespace breakout
