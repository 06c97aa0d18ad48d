#include "support/playing.hpp"

namespace tumble {
namespace {

struct Menus : testing::Test, Playing {
  Menus() : Playing({.size = {800, 800}, .fit = Fit::fixed_width}) {
    scene.on_key([this](Key /*key*/, bool down) { scene_keys += down ? 1 : 0; });
  }

  Button add(const std::string& name, Vec2 at, float width = 100, const Node& parent = {}) {
    return scene.button({.at = at,
                         .size = Vec2{width, 88},
                         .on_tap = [this, name] { taps += name; },
                         .parent = parent});
  }
  void tap_keys(std::initializer_list<Key> keys) {
    for (const Key key : keys) test.tap(key);
  }
  void drag(Vec2 from, Vec2 to, int ticks, int resting = 0) {
    test.press(from);
    for (int i = 1; i <= ticks; ++i)
      test.move(lerp(from, to, static_cast<float>(i) / static_cast<float>(ticks)));
    test.step(resting);
    test.release(to);
  }
  /// Three across and four down show, from (250, 200) to (550, 600).
  List add_grid(int count) {
    return scene.list({.at = {400, 400},
                       .size = {300, 400},
                       .cell_size = {100, 100},
                       .count = count,
                       .fill = [this](const Node& cell, int index) {
                         cell.set_tag("cell");
                         add(formatted("{} ", index), {}, 88, cell);
                       }});
  }

  std::string taps;
  int scene_keys = 0;
};

TEST_F(Menus, DockedNodesFollowTheScreenAndTheirParents) {
  const Label label = scene.label({.text = "1", .dock = Dock::top_right, .margin = 10});
  const Node panel = scene.group({.dock = Dock::bottom, .size = {200, 100}});
  const Node corner =
      scene.group({.dock = Dock::top_left, .margin = 5, .size = {20, 20}, .parent = panel});
  scene.camera().set_position({5000, 0});
  label.set_text("1,000,000");
  test.resize({400, 600});
  EXPECT_TRUE(near(label.bounds().max, {790, 1190}));
  EXPECT_TRUE(near(corner.bounds().min, {305, 75}));
  EXPECT_EQ(label.parent(), scene.hud());
}

TEST_F(Menus, AToggleTellsOnlyOfThePlayersChanges) {
  std::vector<bool> heard;
  const Toggle toggle =
      scene.toggle({.text = "Sound", .at = {400, 400}, .keys = {Key::m}, .on_change = [&](bool on) {
                      heard.push_back(on);
                    }});
  test.tap({330, 400});
  test.tap(Key::m);
  toggle.set_on(true);
  toggle.set_enabled(false);
  test.tap({400, 400});
  EXPECT_THAT(heard, ElementsAre(true, false));
  EXPECT_TRUE(toggle.on());
}

TEST_F(Menus, ASliderFollowsAFingerAndKeysInStepsAndTakesBackACancelledDrag) {
  float heard = 0;
  const Slider slider = scene.slider({.min = 10,
                                      .max = 20,
                                      .step = 2,
                                      .at = {400, 400},
                                      .width = 452,
                                      .on_change = [&](float value) { heard = value; }});
  test.tap({450, 400});
  EXPECT_EQ(heard, 16);
  drag({440, 400}, {790, 100}, 1);
  EXPECT_EQ(heard, 20);
  test.press({200, 400});
  test.set_focus(false);
  test.set_focus(true);
  EXPECT_EQ(heard, 20);
  tap_keys({Key::tab, Key::left, Key::pad_left});
  EXPECT_EQ(slider.value(), 16);
  EXPECT_THAT(error_of([&] { scene.slider({.min = 1}); }), HasSubstr("less than its max"));
}

TEST_F(Menus, FocusMovesToTheNeighbourOnTheScreenAndSkipsWhatCannotBeUsed) {
  add("L", {300, 400});
  add("R", {500, 400});
  add("x", {500, 250}).set_enabled(false);
  add("B", {500, 100});
  test.tap(Key::shift);
  add("T", {390, 600}, 400).focus();
  for (const Key key : {Key::left, Key::down, Key::pad_right, Key::down, Key::down, Key::tab})
    tap_keys({key, Key::pad_a});
  test.tilt(Axis::left_y, -1);
  test.tap(Key::space);
  EXPECT_EQ(taps, "TLRBBTL");
  EXPECT_EQ(scene_keys, 1);
}

TEST_F(Menus, KeysStayTheGamesUntilTabTakesTheFocusAndAfterEscapeGivesItBack) {
  const Button button = add("A", {400, 400});
  test.tap({400, 400});
  tap_keys({Key::space, Key::left});
  EXPECT_EQ(scene_keys, 2);
  const std::size_t parts = button.children().size();
  tap_keys({Key::tab, Key::space});
  EXPECT_EQ(button.children().size(), parts + 1);  // The ring.
  tap_keys({Key::escape, Key::space});
  EXPECT_EQ(button.children().size(), parts);
  EXPECT_EQ(taps, "AA");
  EXPECT_EQ(scene_keys, 4);
}

TEST_F(Menus, ADialogKeepsAllInputAndGivesTheFocusBack) {
  const Button behind =
      scene.button({.at = {60, 60}, .keys = {Key::b}, .on_tap = [] { ADD_FAILURE(); }});
  behind.focus();
  scene.on_tap([](Vec2 /*at*/) { ADD_FAILURE(); });
  std::vector<int> chosen;
  const auto note = [&](int choice) { chosen.push_back(choice); };
  const Dialog first =
      scene.dialog({.choices = {"Yes", "Maybe", "No"}, .on_choice = [&](int choice) {
                      note(choice);
                      scene.dialog({.text = "Sure?", .choices = {"Yes", "No"}, .on_choice = note});
                    }});
  test.wait(0.3F);
  test.tap({60, 60});
  test.tap({700, 60});
  tap_keys({Key::b, Key::down, Key::right, Key::enter, Key::pad_b});
  EXPECT_THAT(chosen, ElementsAre(1, 1));
  EXPECT_FALSE(first.alive());
  EXPECT_TRUE(behind.focused());
  EXPECT_EQ(scene_keys, 0);
}

TEST_F(Menus, AListMakesOnlyTheCellsNearItsView) {
  const List list = add_grid(100'000);
  list.scroll_to(90'001);
  EXPECT_LE(scene.find_all("cell").size(), 3U * 7);
  test.tap({400, 400});
  test.tap({400, 630});
  list.set_count(2);
  test.tap({400, 550});
  EXPECT_EQ(taps, "90001 1 ");
  EXPECT_EQ(list.scrolled(), 0);
}

TEST_F(Menus, AListTakesOverADragGlidesOnAndSpringsBackEvenWhenPaused) {
  const List list = add_grid(60);
  scene.set_paused(true);
  drag({400, 250}, {400, 450}, 20, 30);
  test.wait(1);
  EXPECT_NEAR(list.scrolled(), 190, 1);
  drag({400, 250}, {400, 450}, 10);
  test.wait(3);
  EXPECT_GT(list.scrolled(), 600);
  test.scroll({400, 400}, -9999);
  test.wait(1);
  EXPECT_EQ(list.scrolled(), 0);
  drag({400, 550}, {400, 250}, 10);
  EXPECT_LT(list.scrolled(), -50);
  test.wait(1);
  EXPECT_EQ(list.scrolled(), 0);
  EXPECT_EQ(taps, "");
}

TEST_F(Menus, AHeldArrowWalksDownAListAndOutOfIt) {
  add("below", {400, 120});
  const List list = add_grid(60);
  list.focus();
  tap_keys({Key::shift, Key::right, Key::enter});
  test.press(Key::down);
  test.wait(1.01F);
  test.release(Key::down);
  list.set_count(59);
  test.tap(Key::enter);
  test.press(Key::down);
  test.wait(3);
  test.tap(Key::enter);
  EXPECT_EQ(taps, "1 25 below");
  EXPECT_EQ(list.scrolled(), 1600);
}

TEST_F(Menus, ASmallButtonsFaceIsItsOwnThoughItsNeighboursMarginCoversIt) {
  for (const int row : {0, 1})
    scene.button({.at = {400, 400 - 48 * row}, .size = Vec2{200, 40}, .on_tap = [this, row] {
                    taps += std::to_string(row);
                  }});
  for (const int y : {390, 360, 435, 315}) test.tap({400, y});
  EXPECT_EQ(taps, "0101");
}

TEST_F(Menus, AListTakesNoTapWhileItGlidesOrIsDisabledAndLosesNoneToARefill) {
  const List list = add_grid(600);
  drag({400, 250}, {400, 550}, 6);
  test.tap({400, 400});
  list.scroll_to(0);
  test.step();
  list.set_enabled(false);
  test.tap({400, 550});
  list.set_enabled(true);
  test.press({300, 550});
  list.set_count(500);
  test.release({300, 550});
  EXPECT_EQ(taps, "0 ");
}

TEST_F(Menus, AListMayGrowAsItIsFilledAndKeysFindWhatItHasScrolledTo) {
  List list;
  list = scene.list({.at = {400, 400},
                     .size = {300, 400},
                     .cell_size = {300, 100},
                     .fill = [&](const Node& cell, int index) {
                       if (index == list.count() - 1 && index < 59) list.set_count(index + 21);
                       add(formatted("{} ", index), {}, 88, cell);
                     }});
  list.focus();
  list.set_count(20);
  test.scroll({400, 400}, 1000);
  test.wait(1);
  tap_keys({Key::enter, Key::end, Key::end, Key::end, Key::enter, Key::page_up, Key::enter});
  test.tap({546, 598});
  EXPECT_EQ(taps, "10 56 52 ");
  EXPECT_EQ(list.scrolled(), 0);
}

TEST_F(Menus, APadFindsTheFocusAgainInItsOwnMenuAlone) {
  const Node menu = scene.group();
  add("pause", {700, 700});
  const Button first = add("A", {400, 500}, 100, menu);
  add("B", {400, 300}, 100, menu);
  first.focus();
  const Dialog under = scene.dialog({});
  scene.dialog({});
  under.remove();
  test.tap(Key::pad_a);
  EXPECT_TRUE(first.focused());
  first.remove();
  tap_keys({Key::pad_down, Key::pad_a});
  menu.set_visible(false);
  tap_keys({Key::pad_down, Key::pad_a});
  EXPECT_EQ(taps, "B");
  EXPECT_EQ(scene_keys, 2);
}

TEST_F(Menus, ADialogEndsThePressesBehindItAndIsNotAnsweredByADoubleClick) {
  add("behind", {60, 60});
  test.press({60, 60});
  const Dialog dialog = scene.dialog({});
  test.step();
  test.release({60, 60});
  test.tap({400, 400});
  EXPECT_TRUE(dialog.alive());
  test.wait(0.4F);
  test.tap({400, 400});
  EXPECT_FALSE(dialog.alive());
  EXPECT_EQ(taps, "");
}

TEST_F(Menus, ControlsMayBeRemovedByTheirOwnCallbacks) {
  Node doomed;
  const auto remove = [&](auto&&...) { doomed.remove(); };
  doomed = scene.slider({.at = {400, 400}, .on_change = remove});
  drag({400, 400}, {500, 400}, 3);
  doomed = scene.toggle({.at = {400, 400}, .on_change = remove});
  test.tap({400, 400});
  doomed = scene.text_field({.at = {400, 400}, .on_change = remove});
  test.tap({400, 400});
  test.type("a");
  doomed = scene.list(
      {.at = {400, 400}, .size = {200, 200}, .cell_size = {200, 50}, .count = 99, .fill = remove});
  drag({400, 320}, {400, 700}, 5);
  doomed = scene.dialog({.on_choice = remove});
  test.tap(Key::enter);
  EXPECT_THAT(scene.root().children(), IsEmpty());
  EXPECT_THAT(scene.hud().children(), IsEmpty());
}

}  // namespace
}  // namespace tumble
