#include "support/allocations.hpp"
#include "support/arcade.hpp"
#include "support/playing.hpp"

namespace tumble {
namespace {

TEST(SteadyPlay, AllocatesNothingWhileBodiesRopesActionsTimersAndParticlesKeepGoing) {
  Playing playing{{.size = {750, 1334}, .gravity = {0, -980}}};
  Scene& scene = playing.scene;
  scene.rect({.at = {375, 20}, .size = {750, 40}, .body = static_body});
  const Actor ball = scene.circle({.at = {100, 300}, .radius = 20, .body = dynamic});
  const Actor candy = scene.circle({.at = {600, 1100}, .radius = 32, .body = dynamic});
  scene.rope({.from = {375, 1150}, .to = candy});
  scene.every(1, [ball] { ball.set_velocity({0, 300}); });
  scene.particles({.at = {375, 600}});
  scene.label({.text = "Steady", .at = {375, 800}})
      .run(act::repeat(act::sequence({act::fade_to(0.5F, 0.2F), act::fade_to(1, 0.2F)})));
  const auto allocations_in_ten_seconds = [&] {
    const Allocations allocations;
    for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
      playing.test.step();
      playing.test.draw_calls();
    }
    return allocations.count();
  };
  EXPECT_GT(allocations_in_ten_seconds(), 0) << "its arrays grow at first";
  EXPECT_EQ(allocations_in_ten_seconds(), 0);
}

// A frame in which something begins, such as a sound or an animation, may allocate.
TEST(SteadyPlay, TheMedianFrameOfEverySecondOfEachGameAllocatesNothingAndAllTakeFewDrawCalls) {
  for (const std::string name : {"breakout", "rope", "chick", "runner"}) {
    InArcade arcade{{.arguments = {name, "--autoplay"}}};
    std::vector<std::int64_t> counts;
    for (int tick = 0; tick < 2400; ++tick) {
      const bool is_playing = arcade.phase() == "playing";
      const Allocations allocations;
      arcade.test.step();
      const int calls = arcade.test.draw_calls();
      if (is_playing) counts.push_back(allocations.count());
      ASSERT_LE(calls, 10) << name << " on tick " << tick;
    }
    ASSERT_GT(counts.size(), 600U) << name;
    for (auto from = counts.begin(); counts.end() - from >= ticks_per_second; ++from) {
      ASSERT_GT(std::count(from, from + ticks_per_second, 0), ticks_per_second / 2)
          << name << ", from frame " << from - counts.begin() << " of play";
    }
  }
}

}  // namespace
}  // namespace tumble
