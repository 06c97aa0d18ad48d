#include "support/arcade.hpp"

namespace tumble {
namespace {

struct Arcade : InArcade {
  explicit Arcade(const TesterDef& def = {}) : InArcade(in_breakout(def)) {}

  static TesterDef in_breakout(TesterDef def) {
    def.arguments.emplace_back("breakout");
    return def;
  }

  /// Serves from the middle and hides in a corner.
  void lose() {
    for (int serves = 0; serves < 50 && phase() != "over"; ++serves) {
      test.tap({375, 100});
      test.move({0, 100});
      for (int i = 0; i < 3600 && phase() == "playing"; ++i) test.step();
    }
    test.wait(1.5F);
  }
};

TEST(Play, PutsThePaddleUnderThePointerWithinATick) {
  Arcade a;
  a.test.move({600, 900});
  EXPECT_EQ(a.number("paddle"), 600);
  a.test.press({-4000, 50}, 1);
  EXPECT_EQ(a.number("paddle"), 100);
  a.test.press({500, 50}, 2);
  EXPECT_EQ(a.number("paddle"), 100);
  EXPECT_EQ(a.phase(), "ready");
  a.test.release({500, 50}, 2);
  EXPECT_EQ(a.phase(), "playing");
}

TEST(Play, AnswersKeysAndThePad) {
  Arcade a;
  a.test.press(Key::left);
  a.test.wait(0.5F);
  a.test.release(Key::left);
  EXPECT_EQ(a.number("paddle"), 100);
  a.test.tilt(Axis::left_x, 0.5F);
  a.test.step(29);
  EXPECT_NEAR(a.number("paddle"), 100 + 1150 / 4.0, 15);
  a.test.tap(Key::pad_a);
  EXPECT_EQ(a.phase(), "playing");
  a.test.tap(Key::pad_start);
  EXPECT_EQ(a.phase(), "paused");
}

TEST(Play, StaysPausedAfterLosingTheFocusUntilResumed) {
  Arcade a;
  a.test.tap(Key::space);
  a.test.set_focus(false);
  a.test.set_focus(true);
  a.test.wait(10);
  EXPECT_EQ(a.phase(), "paused");
  EXPECT_EQ(a.number("score"), 0);
  a.tap_button("Music");
  EXPECT_EQ(a.game.audio().volume(Volume::music), 0);
  EXPECT_TRUE(a.game.saved("muted/music").boolean());
  a.tap_button("Resume");
  a.test.wait(2);
  EXPECT_GT(a.number("score"), 0);
}

TEST(Play, SavesALostGamesScoreAndStartsAgainInOneTap) {
  Arcade a{{.saves = {{"breakout/best", Value::List{999999, 4, 3, 2, 1}}}}};
  a.lose();
  const int score = a.number("score");
  EXPECT_EQ(a.game.summary()["outcome"].text(), "lost");
  EXPECT_EQ(a.game.saved("breakout/best"), Value(Value::List{999999, score, 4, 3, 2}));
  a.tap_button("Try again");
  EXPECT_EQ(a.phase(), "ready");
  EXPECT_EQ(a.number("lives"), 3);
  EXPECT_EQ(a.number("total"), 0);
  EXPECT_EQ(a.number("score"), score);
}

TEST(Play, GoesThroughAllTwelveLevelsInFewDrawCallsAndSavesNoBotsScore) {
  Arcade a{{.arguments = {"--autoplay"}, .screen = Vec2{1920, 1080}}};
  for (int second = 0; second < 1000 && a.number("cleared") < 12; ++second) {
    a.test.step(67);
    ASSERT_LE(a.test.draw_calls(), 5);
  }
  EXPECT_EQ(a.number("cleared"), 12);
  EXPECT_GT(a.number("total"), 10 * a.number("score"));
  EXPECT_TRUE(a.game.saved("breakout/best").is_null());
}

TEST(Play, GoesOnFromTheLevelThatWasReached) {
  Arcade a{{.saves = {{"breakout/level", 5}}}};
  EXPECT_EQ(a.number("level"), 5);
  a.test.tap(Key::p);
  a.test.step(20);
  a.double_tap("Levels");
  EXPECT_EQ(a.game.saved("breakout/level").integer(), 5);
  a.tap_button("1");
  EXPECT_EQ(a.game.saved("breakout/level").integer(), 1);
  EXPECT_EQ((Arcade{{.saves = {{"breakout/level", 99}}}}.number("level")), 12);
}

TEST(Play, KeepsTheMostStarsThatALevelWasClearedWith) {
  for (const int before : {0, 3}) {
    Arcade a{{.saves = {{"breakout/stars/1", before}}}};
    for (int i = 0; i < 60'000 && a.number("cleared") == 0; ++i) {
      // The paddle dodges the first ball, and then follows the lowest.
      Vec2 lowest{0, 1e9F};
      for (const Node& ball : a.test.scene().find_all("ball")) {
        if (ball.visible() && ball.position().y < lowest.y) lowest = ball.position();
      }
      const Vec2 under{lowest.x + static_cast<float>(i / 50 % 7 * 10 - 30), 100};
      a.phase() == "ready" ? a.test.tap({375, 100})
                           : a.test.move(a.number("lives") == 3 && i < 900 ? Vec2{0, 100} : under);
    }
    a.test.wait(2);
    ASSERT_EQ(a.phase(), "cleared");
    EXPECT_EQ(a.game.saved("breakout/stars/1").integer(), std::max(before, 2));
  }
}

TEST(Play, ShowsEachLevelsBestStarsInTheChoiceOfLevel) {
  Arcade a{{.saves = {{"breakout/stars/2", 1}, {"breakout/stars/7", 3}}}};
  a.test.tap(Key::p);
  a.test.step(20);
  a.tap_button("Levels");
  a.test.wait(1);
  for (const auto& [level, stars] : {std::pair{"1", 0}, {"2", 1}, {"7", 3}, {"8", 0}}) {
    const auto is_earned = [](const Node& node) { return node.tag() == "earned star"; };
    EXPECT_EQ(std::ranges::count_if(a.test.scene().find(level).children(), is_earned), stars)
        << level;
  }
}

TEST(Play, GoesOnOneLevelWhenATapAndTheBotsTimerMeet) {
  Arcade a{{.arguments = {"--autoplay"}}};
  for (int i = 0; i < 20000 && !a.test.scene().find("Next level").alive(); ++i) a.test.step();
  a.test.step(119);
  a.test.press(Key::space);
  EXPECT_EQ(a.number("level"), 2);
}

TEST(Play, KeepsTheScoreThatAnotherWindowHasSavedMeanwhile) {
  Arcade a;
  a.test.save_elsewhere("breakout/best", Value::List{999999});
  a.lose();
  EXPECT_EQ(a.game.saved("breakout/best"), Value(Value::List{999999, a.number("score")}));
}

TEST(Play, NeverGoesBackFromTheLevelThatAnotherWindowHasReached) {
  Arcade a{{.saves = {{"breakout/level", 2}}}};
  a.test.save_elsewhere("breakout/level", 7);
  a.lose();
  a.tap_button("Try again");
  a.test.wait(1);
  EXPECT_EQ(a.game.saved("breakout/level").integer(), 7);
}

TEST(Play, TakesUpAMatchWhereItWasLeftWithOneScoreInTheTable) {
  Arcade left;
  left.test.tap({300, 100});
  for (int i = 0; i < 600 && left.number("score") == 0; ++i) left.test.move({300 + i % 50, 100});
  left.test.tap(Key::back);
  ASSERT_EQ(left.phase(), "paused");
  Arcade later{{.saves = left.test.saves()}};
  later.test.step();
  EXPECT_EQ(later.phase(), "paused");
  for (Arcade* each : {&left, &later}) {
    each->test.wait(1);
    each->tap_button("Resume");
    each->lose();
  }
  EXPECT_GT(later.number("score"), 0);
  EXPECT_EQ(later.game.saved("breakout/best"), left.game.saved("breakout/best"));
  EXPECT_EQ(Arcade{{.saves = later.test.saves()}}.number("lives"), 3);
}

TEST(Play, GoesUpOneScreenForEachBack) {
  Arcade a;
  a.test.tap(Key::space);
  for (const char* phase : {"paused", "home"}) {
    a.test.tap(Key::back);
    a.test.wait(1);
    EXPECT_EQ(a.phase(), phase);
  }
}

}  // namespace
}  // namespace tumble
