#include "app/double_tap.hpp"
#include "app/game_state.hpp"
#include "support/playing.hpp"

namespace tumble {
namespace {

struct DoubleTap : testing::Test, Playing {
  static constexpr Vec2 spot{200, 150};

  /// Two taps a tenth of a second apart, as a finger makes them.
  void double_tap(Vec2 second = spot) {
    test.tap(spot);
    test.step(6);
    test.tap(second);
    test.step(30);
  }
  Button add_button(Scene& to, const std::string& name, const std::function<void()>& then = {}) {
    return to.button({.text = name, .at = spot, .on_tap = [this, name, then] {
                        log += name + " ";
                        if (then) then();
                      }});
  }
  void add_shop() {
    game.scene("shop", [this](Scene& shop) {
      add_button(shop, "buy");
      shop.on_pointer([this](const Pointer& pointer) { phases.push_back(pointer.phase); });
    });
    add_button(scene, "open", [this] { game.push("shop"); });
  }

  std::string log;
  std::vector<Pointer::Phase> phases;
};

TEST_F(DoubleTap, DoesNotPressWhatTheNextSceneHasThere) {
  add_shop();
  double_tap(spot + Vec2{6, -4});
  EXPECT_EQ(log, "open ");
  test.tap(spot);
  EXPECT_EQ(log, "open buy ");
}

TEST_F(DoubleTap, DoesNotPressTheControlThatTookTheFirstOnesPlace) {
  add_button(scene, "second row");
  Button first;
  first = add_button(scene, "first row", [&] { first.remove(); });
  double_tap();
  EXPECT_EQ(log, "first row ");
}

TEST_F(DoubleTap, DoesNotFallThroughADialogThatTheFirstTapClosed) {
  scene.on_tap([this](Vec2 /*at*/) { log += "placed "; });
  scene.dialog({.choices = {"Done"}, .on_choice = [this](int /*choice*/) { log += "done "; }});
  test.step(30);
  const Vec2 done = scene.find("Done").to_world({});
  test.tap(done);
  test.step(6);
  test.tap(done);
  EXPECT_EQ(log, "done ");
}

TEST_F(DoubleTap, CountsEveryFastTapOnOneControlOrOnTheScene) {
  const Button plus = add_button(scene, "+");
  const auto drum = [this] {
    for (int gap = 3; gap < 8; ++gap) {
      test.tap(spot);
      test.step(gap);
    }
  };
  drum();
  EXPECT_EQ(log, "+ + + + + ");
  plus.remove();
  test.step(30);
  int flaps = 0;
  scene.on_tap([&](Vec2 /*at*/) { ++flaps; });
  drum();
  EXPECT_EQ(flaps, 5);
}

TEST_F(DoubleTap, PopsOneThingAndThenAnotherThatLayBeneathIt) {
  for (int i = 0; i < 2; ++i) {
    const Actor bubble = scene.circle({.at = spot, .radius = 40});
    bubble.on_pointer([this, bubble](const Pointer& pointer) {
      if (pointer.phase != Pointer::up) return;
      log += "pop ";
      bubble.remove();
    });
  }
  double_tap();
  EXPECT_EQ(log, "pop pop ");
}

TEST_F(DoubleTap, IsNotAQuickTapSomewhereElse) {
  add_shop();
  double_tap({20, 20});
  EXPECT_THAT(phases, ElementsAre(Pointer::down, Pointer::up));
}

TEST_F(DoubleTap, IsNotADragOrALongPressThatBeginsThere) {
  game.scene("play", [this](Scene& play) {
    play.on_pointer([this](const Pointer& pointer) { phases.push_back(pointer.phase); });
  });
  add_button(scene, "open", [this] { game.push("play"); });
  for (const bool drags : {true, false}) {
    phases.clear();
    test.tap(spot);
    test.step(6);
    test.press(spot, 1);
    drags ? test.move(spot + Vec2{80, 0}, 1) : test.step(30);
    ASSERT_FALSE(phases.empty());
    EXPECT_EQ(phases[0], Pointer::down);
    test.release(spot, 1);
    EXPECT_EQ(phases.back(), Pointer::up);
    game.pop();
    test.step(30);
  }
}

TEST_F(DoubleTap, IsToldEvenIfBothTapsComeInOneSlowFrame) {
  add_shop();
  Director& director = GameState::of(game).director;
  DoubleTapGuard guard;
  const Input down = Input::pointer(Input::down, 1, spot);
  const Input up = Input::pointer(Input::up, 1, spot);
  std::vector<Input> inputs{down, up, down, up};
  for (int tick = 0; tick < 30; ++tick) {
    guard.filter(director, inputs);
    director.tick(std::exchange(inputs, {}));
  }
  EXPECT_EQ(log, "open ");
}

}  // namespace
}  // namespace tumble
