#include "app/run.hpp"

#include <SDL.h>

#include "support/playing.hpp"

namespace tumble {
namespace {

TEST(HeldRun, GoesOnWithTheStickWhereItIsNowAndNotWhereItWas) {
  Game game{{.size = {100, 100}}};
  const auto display = std::make_shared<Display>();
  setenv("SDL_VIDEODRIVER", "offscreen", 1);
  setenv("SDL_AUDIODRIVER", "dummy", 1);
  tumble::Run run{GameState::of(Playing::with_scene(game)), {}, display};
  ASSERT_EQ(run.start({.may_save = false}), std::nullopt) << run.error();
  unsetenv("SDL_VIDEODRIVER");
  const auto tilt = [&run](Sint16 value) {
    SDL_Event event{};
    event.type = SDL_CONTROLLERAXISMOTION;
    event.caxis.axis = SDL_CONTROLLER_AXIS_LEFTX;
    event.caxis.value = value;
    SDL_PushEvent(&event);
    run.frame();
  };
  const auto next_tick = [&] {
    for (const auto before = game.ticks(); game.ticks() == before;) run.frame();
  };
  tilt(-32768);
  next_tick();
  ASSERT_EQ(game.axis(Axis::left_x), -1);
  run.hold(game.ticks(), game.ticks());
  tilt(0);
  run.go_on(true);
  next_tick();
  EXPECT_EQ(game.axis(Axis::left_x), 0);
}

}  // namespace
}  // namespace tumble
