#include "support/playing.hpp"

namespace tumble {
namespace {

struct Buttons : testing::Test, Playing {
  int taps = 0;
  Button button = scene.button({.text = "Go",
                                .at = {200, 150},
                                .size = Vec2{40, 30},
                                .keys = {Key::enter},
                                .on_tap = [this] { ++taps; }});
};

TEST_F(Buttons, TapOnReleaseAcrossAFingersWidthAndAreNoSwipe) {
  scene.on_swipe([](Vec2 /*from*/, Vec2 /*to*/) { ADD_FAILURE(); });
  test.press({240, 190});
  EXPECT_EQ(taps, 0);
  EXPECT_LT(button.face().position().y, 0);
  test.move({230, 190});
  test.release({230, 190});
  EXPECT_EQ(taps, 1);
  EXPECT_EQ(button.face().position().y, 0);
}

TEST_F(Buttons, DoNotTapWhenThePressLeavesOrIsCancelled) {
  test.press({200, 150});
  test.release({390, 150});
  test.press({200, 150});
  test.set_focus(false);
  test.release({200, 150});
  EXPECT_EQ(taps, 0);
  EXPECT_EQ(button.face().position().y, 0);
}

TEST_F(Buttons, TapOnceForTwoFingers) {
  for (const int finger : {1, 2}) test.press({200, 150}, finger);
  for (const int finger : {1, 2}) test.release({200, 150}, finger);
  EXPECT_EQ(taps, 1);
}

TEST_F(Buttons, AnswerTheirKeysOnlyWhenShownAndEnabled) {
  test.tap(Key::enter);
  button.set_visible(false);
  test.tap(Key::enter);
  button.set_visible(true);
  button.set_enabled(false);
  test.tap(Key::enter);
  test.tap({200, 150});
  EXPECT_EQ(taps, 1);
}

TEST_F(Buttons, MayRemoveThemselves) {
  button = scene.button({.text = "Once", .at = {200, 150}, .on_tap = [this] { button.remove(); }});
  test.tap({200, 150});
  EXPECT_FALSE(button.alive());
  EXPECT_EQ(taps, 0);
}

TEST_F(Buttons, ThatShareAKeyDoNotBothTakeOnePress) {
  scene.button({.text = "Too", .keys = {Key::enter}, .on_tap = [this] { taps += 10; }});
  test.tap(Key::enter);
  EXPECT_EQ(taps, 1);
}

}  // namespace
}  // namespace tumble
