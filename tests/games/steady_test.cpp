#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>

#include "breakout/rules/pieces.hpp"
#include "chick/rules/pieces.hpp"
#include "kit/take.hpp"
#include "platform/files.hpp"
#include "rope/rules/pieces.hpp"
#include "runner/rules/run.hpp"
#include "support/allocations.hpp"
#include "support/arcade.hpp"

namespace tumble {
namespace {

/// For each tick of the proof, by the rules alone: whether it has an event or changes the state of
/// a piece.
std::vector<bool> eventful_ticks(const Rules& rules, const Level& level) {
  kit::Take take{rules, level};
  std::vector<bool> eventful;
  std::vector<int> states;
  while (take.attempt().outcome().status == Outcome::playing) {
    take.follow(level.proof.value().moves);
    take.tick();
    const std::vector<int> before = std::exchange(states, {});
    for (const PiecePose& pose : take.poses()) states.push_back(pose.state);
    eventful.push_back(!take.attempt().events().empty() || states != before);
  }
  return eventful;
}

TEST(SteadyPlay, Explore) {
  for (const Rules* rules :
       {&breakout::rules(), &rope::rules(), &chick::rules(), &runner::rules()}) {
    const std::string file = formatted("tests/stored/level-1-{}.json", rules->name);
    const Level level = read_level(platform::read_file(file, 1U << 20U), file, *rules);
    const auto eventful = eventful_ticks(*rules, level);
    const Value links =
        parse_json(platform::read_file("tests/determinism/links.json", 1U << 20U), "links");
    InArcade arcade{{.arguments = {links[file].text(), "--autoplay"}}};
    std::vector<int> counts;
    while (arcade.game.state()["outcome"].text() != "won" && counts.size() < 30000) {
      const Allocations allocations;
      arcade.test.step();
      arcade.test.draw_calls();
      const auto n = allocations.count();
      counts.push_back(static_cast<int>(n));
    }
    std::printf("%s %zu %zu:", rules->name.c_str(), eventful.size(), counts.size());
    int since = 0, quiet = 0;
    for (std::size_t i = 0; i < eventful.size() && counts.size() >= eventful.size(); ++i) {
      since = eventful[i] ? 0 : since + 1;
      quiet += since > 0;
      const int n = counts[counts.size() - eventful.size() + i];
      if (since > 0 && n > 0) std::printf(" %zu(+%d)x%d", i, since, n);
    }
    std::printf(" quiet %d\n", quiet);
  }
}

}  // namespace
}  // namespace tumble
