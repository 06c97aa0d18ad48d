#include "arcade/tests/editing.hpp"

namespace tumble {
namespace {

using testing::Not;

TEST(Editor, SnapsOddAndEvenFootprintsRoundTheFingerAndKeepsThemOnTheGrid) {
  Editing in{{"edit", "chick"}};
  in.use("tool spikes");
  in.drag({{1.4F, 7.6F}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"({"type": "spikes", "at": [1, 8]})"));
  in.use("tool saw");
  in.drag({{5.1F, 7.9F}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"({"type": "saw", "at": [5, 7]})"));
  in.drag({{5, 7}, {4.4F, 7.4F}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"({"type": "saw", "at": [4, 7]})"));
  in.drag({{4, 7}, {30, 40}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"({"type": "saw", "at": [8, 15]})"));
}

TEST(Editor, TakesAPieceThatIsDraggedFromThePaletteUnlessItGoesBack) {
  Editing in{{"edit", "rope"}};
  const Vec2 tool = in.place_of("tool star");
  for (const Vec2 end : {in.spot({2, 6}), tool}) {
    in.test.press(tool, 1);
    in.test.move(in.spot({7, 7}), 1);
    in.test.move(end, 1);
    in.test.release(end, 1);
    EXPECT_THAT(in.pieces(), HasSubstr(R"({"type": "star", "at": [2, 6]}])"));
  }
  for (const float x : {3.0F, 4.0F, 5.0F}) in.drag({{x, 6}});
  EXPECT_EQ(in.number("pieces"), 6);
  EXPECT_THAT(in.text_of("toast text"), HasSubstr("at most 3"));
  in.use("tool candy");
  in.drag({{8, 9}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"({"type": "candy", "at": [8, 9]})"));
  EXPECT_EQ(in.number("pieces"), 6);
}

TEST(Editor, PaintsAFastDragAsOneRunAndErasesItCellByCell) {
  Editing in{{"edit", "breakout"}};
  in.use("tool steel");
  in.drag({{1, 3}, {12, 3}, {12, 4}, {1, 4}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"({"type": "steel", "at": [1, 3], "size": [12, 2]}])"));
  in.use("tool erase");
  in.drag({{1, 4}, {5, 4}});
  EXPECT_THAT(in.pieces(),
              HasSubstr(R"("size": [12, 1]}, {"type": "steel", "at": [6, 4], "size": [7, 1]}])"));
  in.use("tool brick");
  in.use("less color");
  in.drag({{3, 12}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"("at": [4, 12], "size": [7, 1], "color": "orange")"));
  EXPECT_THAT(in.pieces(), HasSubstr(R"("at": [3, 12], "color": "purple")"));
}

TEST(Editor, ResizesTurnsFlipsAndSetsAPieceByTouchAndByKey) {
  Editing in{{"edit", "chick"}};
  in.use("tool slope");
  in.drag({{2, 7}});
  in.drag({{2.5F, 7.5F}, {5.4F, 8.6F}});
  in.use("turn");
  in.use("flip");
  EXPECT_THAT(in.pieces(), HasSubstr(R"("at": [3, 6], "size": [4, 2], "turn": 90, "flip": true)"));
  for (const Key key : {Key::r, Key::r, Key::r, Key::f, Key::left}) in.test.tap(key);
  in.chord(Key::shift, Key::up);
  EXPECT_THAT(in.pieces(), HasSubstr(R"("at": [1, 7], "size": [4, 3]})"));
  in.test.tap(Key::del);
  EXPECT_THAT(in.pieces(), Not(HasSubstr("slope")));

  in.test.tap(Key::v);
  in.drag({{4, 13}});
  in.test.press(in.place_of("more enemies"));
  in.test.wait(4);
  in.test.release(in.place_of("more enemies"));
  EXPECT_THAT(in.pieces(), HasSubstr(R"("enemies": 30)"));
  in.chord(Key::control, Key::z);
  EXPECT_THAT(in.pieces(), Not(HasSubstr("enemies")));
}

TEST(Editor, DrawsOneGuideLineInPlaceOfTheLast) {
  Editing in{{"edit", "chick"}};
  in.use("tool guide");
  in.drag({{1, 9}, {8, 9}});
  in.drag({{2, 5}, {4, 5}, {6, 5}, {6, 7}});
  const Level level = read_level(to_json(in.draft()), "draft", chick::rules());
  ASSERT_EQ(level.pieces.size(), 4U);
  ASSERT_EQ(level.pieces[3].points.size(), 3U);
  EXPECT_LT(
      distance(chick::area_of(level.pieces[3]).min + level.pieces[3].points[2], {487.5F, 562.5F}),
      1.5F);
}

TEST(Editor, StopsPaintingWhenTheToolBecomesOneThatDoesNotPaint) {
  for (const char* tool : {"tool guide", "tool chick"}) {
    Editing in{{"edit", "chick"}};
    in.use("tool ground");
    in.test.press(in.spot({1, 9}), 1);
    in.use(tool);
    in.test.move(in.spot({4, 9}), 1);
    in.test.release(in.spot({4, 9}), 1);
    in.test.step();
    EXPECT_EQ(read_level(to_json(in.draft()), "draft", chick::rules()).pieces.size(), 4U) << tool;
  }
}

TEST(Editor, KeepsALevelWithAFaultButSaysWhyItCannotBePlayed) {
  Editing in{{"edit", "chick"}};
  in.drag({{4, 3}, {4, 1}});
  in.use("play");
  EXPECT_THAT(in.text_of("toast text"), HasSubstr("overlap"));
  in.test.tap(Key::del);
  in.use("play");
  EXPECT_EQ(in.text_of("toast text"), "It needs a chick");
  Editing again{{"edit"}, in.saves()};
  again.use("level 1");
  EXPECT_EQ(again.number("pieces"), 2);
}

TEST(Editor, LaysAPieceOnPaintedGroundWithoutDraggingTheGround) {
  Editing in{{"edit", "chick"}};
  in.use("tool spikes");
  in.drag({{2, 2}, {2, 3}});
  EXPECT_THAT(in.pieces(), HasSubstr(R"("ground", "at": [0, 0])"));
  EXPECT_THAT(in.pieces(), HasSubstr(R"("spikes", "at": [2, 3])"));
}

TEST(Editor, SaysWhatAGamesOwnRuleFindsWrongWithoutAFilesTerms) {
  Editing in{{"edit", "rope"}};
  in.use("tool portal");
  in.drag({{1, 8}});
  EXPECT_EQ(in.text_of("fault"), "The portal needs a second portal, set to the same pair");
}

TEST(Editor, AWinIsSavedAtOnceAndComesBackWithTheSameLevel) {
  Editing in{{"edit", "rope"}};
  in.use("play");
  in.drag({{2, 12.5F}, {7, 12.5F}});
  ASSERT_TRUE(in.reaches([&] { return in.phase() == "won"; }));
  Editing revived{{"edit"}, in.saves()};
  revived.use("level 1");
  ASSERT_TRUE(revived.reaches([&] { return revived.is_verified(); }));
  revived.drag({{4, 11}, {6, 11}});
  EXPECT_FALSE(revived.is_verified());
  revived.drag({{6, 11}, {4, 11}});
  EXPECT_TRUE(revived.is_verified());
}

TEST(Editor, UnlocksSharingByAWinAndLocksItAgainByAnyEditButTheTitles) {
  Editing in{{"edit", "rope"}};
  in.use("tool star");
  in.drag({{4, 7}});
  in.use("share");
  EXPECT_EQ(in.phase(), "editing");
  in.use("Play it");
  in.drag({{2, 12.5F}, {7, 12.5F}});
  ASSERT_TRUE(in.reaches([&] { return in.test.scene().find("onward").alive(); }));
  in.test.step(30);
  in.use("onward");
  ASSERT_TRUE(in.reaches([&] { return in.is_verified(); }));

  in.use("about");
  in.use("Title");
  in.test.type("糖 {}");
  in.use("Done");
  const Level level = read_link(in.share(), rope::rules());
  EXPECT_EQ(level.title, "糖 {}");
  EXPECT_EQ(verify(rope::rules(), level).outcome.stars, 1);

  in.drag({{4, 7}, {6, 7}, {4, 7}});
  EXPECT_TRUE(in.is_verified());
  in.drag({{4, 7}, {6, 7}});
  EXPECT_FALSE(in.is_verified());
  EXPECT_TRUE(in.draft()["proof"].is_null());
  in.use("undo");
  EXPECT_TRUE(in.is_verified());
  in.use("undo");
  in.use("undo");
  EXPECT_THAT(in.pieces(), Not(HasSubstr("star")));
  EXPECT_THAT(to_json(in.saves()), Not(HasSubstr("rope/stars")));
}

TEST(Editor, FindsASolutionForEachGameALittleAtATime) {
  for (const char* game : {"chick", "rope", "breakout"}) {
    Editing in{{"edit", game}};
    in.test.tap(Key::s);
    EXPECT_TRUE(in.game.summary()["searching"].boolean()) << game;
    ASSERT_TRUE(in.reaches([&] { return in.is_verified(); })) << game;
    EXPECT_TRUE(verify(rules_of(game), read_link(in.share(), rules_of(game))).won()) << game;
  }
}

TEST(Editor, DropsASearchAtAnEditAndSaysWhenItFindsNothing) {
  Editing in{{"edit", "rope"}};
  in.test.tap(Key::s);
  in.use("tool wall");
  in.drag({{0, 6}, {9, 6}});
  in.test.step();
  EXPECT_FALSE(in.game.summary()["searching"].boolean());
  in.test.tap(Key::s);
  ASSERT_TRUE(in.reaches([&] { return !in.game.summary()["searching"].boolean(); }));
  EXPECT_FALSE(in.is_verified());
  EXPECT_THAT(in.text_of("toast text"), HasSubstr("may still be one"));
}

void edit_at_random(Editing& in, Random& random, const Rules& rules) {
  const auto anywhere = [&] {
    const float x = random.range(-0.7F, static_cast<float>(rules.grid.columns) - 0.3F);
    return Vec2{x, random.range(-0.4F, 16.4F)};
  };
  constexpr std::array keys{
      Key::r,   Key::f, Key::left, Key::right,        Key::up,           Key::down,
      Key::del, Key::v, Key::e,    Key::left_bracket, Key::right_bracket};
  switch (random.integer(0, 9)) {
    case 0: return in.tap_button(("tool " + random.pick(rules.pieces).name).c_str());
    case 1: return in.test.tap(random.pick(keys));
    case 2: return in.chord(Key::shift, random.pick(keys));
    case 3: return in.chord(Key::control, random.chance(0.6F) ? Key::z : Key::y);
    case 4: return in.drag({anywhere(), anywhere(), anywhere()});
    case 5: return in.drag({anywhere(), anywhere()});
    case 6: {
      // Another hand edits in the middle of a gesture.
      in.test.press(in.spot(anywhere()), 2);
      in.test.tap(random.pick(keys));
      return in.test.release(in.spot(anywhere()), 2);
    }
    default: return in.drag({anywhere()});
  }
}

TEST(Editor, AnyEditsFullyUndoneGiveTheStartingLevelAndAKillLosesNone) {
  Random random{8};
  for (int round = 0; round < 3 * rounds("TUMBLE_EDITS", 3); ++round) {
    const char* game =
        std::array{"chick", "rope", "breakout"}.at(static_cast<std::size_t>(round % 3));
    Editing in{{"edit"}};
    for (const char* tag : {"new", game, "start 5"}) in.use(tag);
    in.test.tap(Key::t);
    in.test.step(20);
    in.use("more rows");
    in.use("Title");
    in.test.type("!");
    in.use("Done");
    in.use("undo");
    const Value start = in.draft();
    const bool has_new_rows = game != std::string{"breakout"};
    for (int edit = 0; edit < 120; ++edit) {
      edit_at_random(in, random, rules_of(game));
      ASSERT_EQ(std::ssize(in.draft()["pieces"].list()), in.number("pieces"));
    }
    Editing revived{{"edit"}, in.saves()};
    revived.use("level 1");
    ASSERT_EQ(revived.phase(), "editing") << to_json(in.draft());
    EXPECT_EQ(revived.number("room"), in.number("room"));

    for (int edit = 0; edit < 240; ++edit) in.chord(Key::control, Key::z);
    EXPECT_EQ(in.draft()["pieces"], start["pieces"]);
    EXPECT_EQ(in.draft()["title"], start["title"]);
    EXPECT_EQ(in.draft()["rows"].integer(17) + (has_new_rows ? 1 : 0), start["rows"].integer(17));
  }
}

TEST(MyLevels, CopiesRenamesDeletesWithUndoExportsAndImports) {
  Editing in{{"edit", "chick"}};
  in.drag({{4, 3}, {6, 3}});
  in.use("leave");
  in.use("copy 1");
  EXPECT_EQ(in.draft()["title"].text(), "Untitled copy");
  in.use("rename 1");
  in.test.type(" 2");
  in.test.tap(Key::enter);
  const Value renamed = in.draft();
  EXPECT_EQ(renamed["title"].text(), "Untitled copy 2");

  in.use("export 1");
  EXPECT_EQ(read_level(in.test.clipboard(), "export", chick::rules()).pieces[1].at, (Cell{6, 3}));
  in.use("delete 1");
  in.use("delete 1");
  EXPECT_EQ(in.number("kept"), 0);
  in.test.wait(60);
  in.use("undo");
  in.use("undo");
  EXPECT_EQ(in.number("kept"), 2);
  EXPECT_EQ(in.draft(), renamed);

  in.use("delete 1");
  in.use("open");
  in.use("Choose a file");
  EXPECT_EQ(in.phase(), "editing");
  EXPECT_EQ(in.draft(), renamed);
}

TEST(MyLevels, KeepsAndCanExportALevelThatItCannotRead) {
  const Value later{{"format", 2}, {"game", "chick"}};
  Editing in{{"edit"}, {{"workshop/levels/1", {{"order", 1}, {"level", later}}}}};
  EXPECT_FALSE(in.test.scene().find("level 1").alive());
  in.use("export 1");
  EXPECT_EQ(parse_json(in.test.clipboard(), "export"), later);
}

TEST(Editor, PlacesNoPieceWithTheSecondTapOnADialogsDone) {
  Editing in{{"edit", "rope"}};
  in.use("tool star");
  in.test.tap(Key::s);
  ASSERT_TRUE(in.reaches([&] { return in.is_verified(); }));
  const int pieces = in.number("pieces");
  in.use("about");
  in.double_tap("Done");
  EXPECT_EQ(in.number("pieces"), pieces);
  EXPECT_TRUE(in.is_verified());
}

TEST(MyLevels, DeletesOneLevelForADoubleTapOnTheBin) {
  Editing in{{"edit", "chick"}};
  in.drag({{4, 3}, {6, 3}});
  in.use("leave");
  in.use("copy 1");
  in.double_tap("delete 1");
  EXPECT_EQ(in.number("kept"), 1);
}

TEST(MyLevels, ShowsWhatAnotherWindowReceivesOrDeletes) {
  Editing other{{"edit", "chick"}};
  other.drag({{4, 3}, {6, 3}});
  other.use("leave");
  const auto [key, level] = other.saves().object().at(0);
  Editing in{{"edit"}};
  in.test.save_elsewhere(key, level);
  EXPECT_TRUE(in.test.scene().find("level 1").alive());
  in.test.save_elsewhere(key, {});
  EXPECT_EQ(in.number("kept"), 0);
}

}  // namespace
}  // namespace tumble
