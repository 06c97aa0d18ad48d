#include "app/determinism_check.hpp"

#include <cstdio>

#include <tumble/data/json.hpp>

#include "app/run.hpp"

namespace tumble {
namespace {

Flags flags_for(const GameState& game, const platform::Launch& launch, bool is_second) {
  Flags flags = parse_flags(launch.arguments, game.def, game.options, game.commands);
  flags.headless = true;
  flags.hz.reset();
  if (!is_second) return flags;
  flags.hz = ticks_per_second;
  flags.json = false;
  flags.record.reset();
  flags.screenshot.reset();
  return flags;
}

void compare(const GameState& a, const GameState& b) {
  if (a.hash() == b.hash() && a.node_hash() == b.node_hash()) return;
  const std::array states{to_json(a.summary()), to_json(b.summary())};
  throw Error("two runs first differ at tick {}, in {}", a.director.ticks,
              states[0] != states[1]
                  ? formatted("game.state:\n  {:.500}\n  {:.500}", states[0], states[1])
              : a.random.state() != b.random.state() ? "how much chance they have used"
                                                     : "their nodes or bodies");
}

}  // namespace

int check_determinism(Game& first, Game& second, const platform::Launch& launch) {
  GameState& a = GameState::of(first);
  GameState& b = GameState::of(second);
  GameLoop undrawn{a, flags_for(a, launch, false), launch, {}};
  GameLoop drawn{b, flags_for(b, launch, true), launch, {}};
  undrawn.start();
  drawn.start();
  compare(a, b);
  for (bool goes_on = true; goes_on; compare(a, b)) {
    goes_on = undrawn.play_frame();
    goes_on = drawn.play_frame() && goes_on;
  }
  if (!undrawn.finish()) return check_failed;
  std::fprintf(stderr, "%s\n",
               formatted("two runs of {} ticks are the same", first.ticks()).c_str());
  return success;
}

}  // namespace tumble
