#include "app/frame_clock.hpp"
#include "support/picture.hpp"

namespace tumble {
namespace {

struct Directing : testing::Test, Playing {
  std::function<void()> note(const std::string& word) {
    return [this, word] { log += word + " "; };
  }
  std::string log;
};

TEST_F(Directing, KeepsTheOrderOfATickAndAFrame) {
  game.scene("next", [&](Scene& /*scene*/) { log += "switch "; });
  game.on(Hook::after_draw, note("after_draw"));
  game.on(Hook::after_visit, note("after_visit"));
  game.on(Hook::before_draw, note("before_draw"));
  game.on(Hook::after_update, note("after_update"));
  game.on(Hook::before_update, note("before_update"));
  const Actor ball = scene.circle({.radius = 9, .body = dynamic, .velocity = {60, 0}});
  scene.circle({.radius = 9, .body = sensor}).on_touch("", [&] {
    log += formatted("touch at {} ", ball.position().x);
  });
  scene.on_tick(note("on_tick"));
  ball.run(act::call(note("action")));
  scene.after(0, note("timer"));
  scene.on_key([&](Key /*key*/, bool down) {
    if (!down) return;
    log += "input ";
    game.push("next");
  });
  test.press(Key::a);
  test.draw_calls();
  EXPECT_EQ(log,
            "before_update input timer action on_tick touch at 1 after_update switch before_draw "
            "after_visit after_draw ");
}

TEST_F(Directing, FiresTimersOnTimeWithoutDrift) {
  std::vector<std::int64_t> ticks;
  int often = 0;
  scene.after(0.1F, [&] { ticks.push_back(game.ticks()); });
  scene.after(0.2F, [] { ADD_FAILURE(); }).cancel();
  Connection twice = scene.every(0.5F, [&] {
    ticks.push_back(game.ticks());
    if (game.ticks() == 60) twice.cancel();
  });
  scene.every(0.007F, [&] { ++often; });
  test.wait(70);
  EXPECT_THAT(ticks, ElementsAre(6, 30, 60));
  EXPECT_EQ(often, 10000);
}

TEST_F(Directing, PausesEverythingButInput) {
  const Node node = scene.group({.velocity = {60, 0}});
  scene.after(0.1F, note("timer"));
  scene.on_key([&](Key /*key*/, bool /*down*/) { scene.set_paused(false); });
  scene.set_paused(true);
  test.wait(1);
  EXPECT_EQ(scene.time(), 0);
  EXPECT_EQ(node.position().x, 0);
  test.press(Key::p);
  test.step(6);
  EXPECT_EQ(log, "timer ");
}

TEST(TimeScale, ChangesThePaceButNotTheResult) {
  const auto landing = [](float scale) {
    Playing p{{.gravity = {0, -980}}};
    p.scene.chain({.points = {{-500, 0}, {500, -100}}});
    const Node box = p.scene.rect({.at = {0, 100}, .size = {30, 20}, .body = dynamic});
    p.scene.set_time_scale(scale);
    p.test.wait(2 / scale);
    EXPECT_EQ(p.scene.time(), 2);
    return box.position();
  };
  EXPECT_EQ(landing(0.25F), landing(1));
  EXPECT_EQ(landing(4), landing(1));
}

TEST_F(Directing, StandsStillAndLetsGoWithoutTheFocus) {
  scene.on_key([&](Key /*key*/, bool down) { log += down ? "down " : "up "; });
  scene.on_focus([&](bool focused) { log += focused ? "back " : "away "; });
  test.tilt(Axis::left_x, 0.5F);
  test.press(Key::left);
  EXPECT_TRUE(game.held(Key::left));
  EXPECT_EQ(game.axis(Axis::left_x), 0.5F);
  const double time = scene.time();
  test.set_focus(false);
  test.wait(1);
  test.release(Key::left);
  EXPECT_EQ(scene.time(), time);
  EXPECT_EQ(game.axis(Axis::left_x), 0);
  test.set_focus(true);
  test.step();
  EXPECT_EQ(log, "down up away back ");
  EXPECT_GT(scene.time(), time);
}

TEST_F(Directing, TicksOnlyTheTopOfTheStack) {
  scene.on_leave(note("leave"));
  scene.on_enter(note("enter"));
  scene.rect({.at = {200, 150}, .size = {50, 50}, .color = red});
  game.scene("menu", [&](Scene& menu) {
    menu.set_background({0, 0, 0, 128});
    menu.on_key([&](Key /*key*/, bool /*down*/) { game.pop(); });
  });
  game.push("menu");
  test.wait(1);
  EXPECT_EQ(test.scene_name(), "menu");
  EXPECT_EQ(scene.time(), 1.0 / 60);
  EXPECT_TRUE(alike(Shot{game}.at(200, 150), {127, 0, 0}));
  test.press(Key::escape);
  EXPECT_EQ(test.scene_name(), "first");
  EXPECT_EQ(log, "leave enter ");
  EXPECT_EQ(error_of([&] { game.go("mneu"); }),
            "there is no scene named \"mneu\"; did you mean \"menu\"?");
}

TEST_F(Directing, SlidesAndFadesBetweenScenes) {
  scene.set_background(red);
  const Node old = scene.group();
  game.scene("blue", [](Scene& next) { next.set_background(blue); });
  game.go("blue", {Transition::slide_left, 1});
  test.step(31);
  const Shot sliding{game};
  EXPECT_EQ(sliding.at(198, 150), red);
  EXPECT_EQ(sliding.at(202, 150), blue);
  test.step(31);
  EXPECT_FALSE(old.alive());

  game.go("blue", {Transition::fade, 1});
  test.step(16);
  EXPECT_TRUE(alike(Shot{game}.at(9, 9), {0, 0, 191}));
  test.step(15);
  EXPECT_TRUE(alike(Shot{game}.at(9, 9), black));
}

TEST(FrameClock, GivesSixtyTicksASecondAtAnyRateAndForgivesAStall) {
  for (const int hz : {24, 60, 144, 240}) {
    FrameClock real;
    FrameClock pretended;
    int by_clock = real.at(100).ticks;
    int by_rate = 0;
    for (int frame = 1; frame <= 10 * hz; ++frame) {
      by_clock += real.at(100.0001 + static_cast<double>(frame) / hz).ticks;
      by_rate += pretended.pretending(hz).ticks;
    }
    EXPECT_EQ(by_clock, 600);
    EXPECT_EQ(by_rate, 600);
    EXPECT_EQ(real.at(200).ticks, 8);
    EXPECT_EQ(real.at(200.001).ticks, 0);
  }
}

TEST_F(Directing, ReleasesKeysOnLeavingAndCountsARepeatedRequestOnce) {
  scene.on_key([&](Key /*key*/, bool down) { log += down ? "down " : "up "; });
  game.scene("menu", [&](Scene& menu) {
    menu.on_key([&](Key /*key*/, bool /*down*/) { log += "menu "; });
  });
  test.press(Key::right);
  for (int i = 0; i < 2; ++i) game.push("menu");
  test.step();
  test.release(Key::right);
  for (int i = 0; i < 2; ++i) game.pop();
  test.step();
  EXPECT_EQ(log, "down up ");
  EXPECT_EQ(test.scene_name(), "first");
  EXPECT_FALSE(test.has_quit());
  game.pop();
  test.step();
  EXPECT_TRUE(test.has_quit());
}

TEST_F(Directing, GoesToTheSceneThatWasAskedForLast) {
  for (const char* name : {"a", "b"}) game.scene(name, [](Scene& /*scene*/) {});
  for (const char* name : {"a", "b", "a"}) game.go(name);
  test.step();
  EXPECT_EQ(test.scene_name(), "a");
}

TEST(Link, ReachesTheGameAtTheStartAndOnChangeAndCanBeShared) {
  Playing p{{}, {.link = "#first"}};
  std::vector<Shared> results;
  EXPECT_EQ(p.game.link(), "#first");
  p.game.on_link([&](const std::string& link) { p.game.share("got " + link); });
  p.game.on_shared([&](Shared result) { results.push_back(result); });
  p.test.open_link("#second");
  p.test.step();
  EXPECT_EQ(p.test.clipboard(), "got #second");
  EXPECT_THAT(results, ElementsAre(Shared::copied));
}

}  // namespace
}  // namespace tumble
