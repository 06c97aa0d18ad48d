#include "arcade/tests/editing.hpp"
#include "breakout/rules/level_set.hpp"
#include "chick/rules/levels.hpp"
#include "rope/rules/levels.hpp"
#include "runner/rules/bot.hpp"
#include "runner/rules/challenge.hpp"

namespace tumble {
namespace {

constexpr const char* page = "https://example.org/arcade/";

Level shipped(std::span<const EmbeddedFile> files, std::size_t index, const Rules& rules) {
  return read_level(std::string{files[index].bytes.begin(), files[index].bytes.end()}, "", rules);
}

std::string link_to(const Level& level) { return write_link(level, rules_of(level.game), page); }

void await_verdict(Editing& in) {
  in.test.step(2);
  ASSERT_TRUE(in.reaches([&] { return in.phase() == "received"; }));
  in.test.step(20);
}

TEST(Sharing, FitsAFullChickGridAChineseTitleAndTheLongestStroke) {
  const Rules& rules = chick::rules();
  Random random{3};
  for (int round = 0; round < 20; ++round) {
    Level level{.game = "chick", .rows = 22, .fields = {{"ink", 60}}};
    for (int i = 0; i < 40; ++i) level.title += "鷄";
    std::map<std::string, int> counts;
    for (int cell = 0; cell < 220; ++cell) {
      const auto is_free = [&](const PieceType& type) {
        return type.most_points == 0 && counts[type.name] < type.most;
      };
      PieceType type = rules.pieces[0];
      while (cell > 0 && !is_free(type = random.pick(rules.pieces))) continue;
      ++counts[type.name];
      Piece& piece = level.pieces.emplace_back(Piece{type.name, {cell % 10, cell / 10}});
      piece.turn = type.turns ? 90 * random.integer(0, 3) : 0;
      piece.flip = type.flips && random.chance(0.5F);
      for (const FieldType& field : type.fields) piece.fields[field.name] = field.max;
    }
    random.shuffle(level.pieces);
    // Far longer than any ink allows.
    Move& stroke = level.proof.emplace(Proof{1, {{}}}).moves[0];
    for (int i = 0; i < 2 * chick::most_line_points; ++i)
      stroke.values.push_back(random.integer(0, i % 2 == 0 ? 750 : 1650));
    const std::string link = write_link(level, rules, page + std::string(50, 'x'));
    EXPECT_LE(link.size(), 2000U);
    EXPECT_EQ(read_link(link, rules), level);
  }
}

TEST(Sharing, ALinkAtLaunchIsVerifiedKeptOnceAndPlayedWithNoAnswerShown) {
  const std::string link = link_to(shipped(rope::level_files(), 0, rope::rules()));
  Editing in{{}, {}, link};
  await_verdict(in);
  EXPECT_EQ(in.text_of("verdict"), "Verified: can be won");
  EXPECT_EQ(in.number("stars"), 3);
  EXPECT_EQ(in.share(), link);
  in.use("play");
  in.test.wait(3);
  EXPECT_EQ(in.phase(), "playing");
  EXPECT_FALSE(in.test.scene().find("ghost").alive());

  in.test.open_link("see " + link + ".");
  await_verdict(in);
  in.use("remix");
  EXPECT_EQ(in.game.summary()["title"].text(), "Snip remix");
  EXPECT_FALSE(in.is_verified());
  Editing later{{"edit"}, in.saves()};
  EXPECT_EQ(later.number("kept"), 1);
  later.use("rename 1");
  later.test.type(" from Ann");
  later.use("OK");
  later.test.open_link(link);
  await_verdict(later);
  EXPECT_EQ(page + ("#" + later.share()), link);
  later.use("leave");
  EXPECT_EQ(later.number("kept"), 1);
}

TEST(Sharing, AWorkshopWhoseGamesHaveNoPiecesHasNoEditor) {
  Game game{{}};
  EXPECT_THROW(kit::Workshop(game, {}).edit(), Error);
}

TEST(Sharing, ThePictureHoldsEveryPieceAndIsCentredAsNearTheHeroAsItCanBe) {
  Editing in{{"edit", "rope"}};
  // The pin is over the candy, which is over the mouth. With half a cell round them they are 1,050
  // px high at first, and then 375, in a picture that is at least 512 px high.
  for (const auto& [from, to, middle] : {std::tuple{Vec2{0, 0}, Vec2{0, 0}, Vec2{375, 637.5F}},
                                         {{4, 2}, {4, 9}, {337.5F, 900}},
                                         {{4, 14}, {4, 12}, {337.5F, 862.5F}}}) {
    in.drag({from, to});
    in.test.tap(Key::s);
    ASSERT_TRUE(in.reaches([&] { return in.is_verified(); }));
    in.use("share");
    EXPECT_TRUE(near(in.test.scene().find("picture camera").position(), middle, 1));
    in.use("leave");
  }
}

TEST(Sharing, AForgedProofWithATrueChecksumOpensUnverified) {
  const auto level_of = [](const char* game, const std::string& rest) {
    return read_level(formatted(R"({{"format": 1, "game": "{}", {}}})", game, rest), "",
                      rules_of(game));
  };
  const std::string pit = R"("pieces": [{"type": "ground", "at": [0, 0], "size": [10, 3]},
    {"type": "ground", "at": [3, 3], "size": [1, 2]}, {"type": "ground", "at": [5, 3], "size": [1, 2]},
    {"type": "chick", "at": [4, 3]}, {"type": "hole", "at": [4, 13], "enemies": 1})";
  const auto lidded = [&](const std::string& more, std::vector<int> line) {
    Level level = level_of("chick", pit + more);
    level.proof = Proof{1, {{0, 0, std::move(line)}}};
    return level;
  };
  const std::vector<int> lid{200, 260, 200, 390, 475, 390, 475, 260};
  ASSERT_TRUE(verify(chick::rules(), lidded("]", lid)).won());

  Level rail = level_of("rope", R"("pieces": [{"type": "rail", "at": [1, 12], "size": [8, 1]},
    {"type": "candy", "at": [1, 11]}, {"type": "mouth", "at": [7, 8]}])");
  const auto slid = [&rail](int place, int ticks) {
    rail.proof = Proof{1, {{0, rope::slide, {0, place}}, {ticks, rope::cut, {0, 50}}}};
    return rail;
  };
  bool can_be_won = false;
  for (int ticks = 200; ticks < 260; ticks += 5)
    can_be_won = can_be_won || verify(rope::rules(), slid(490, ticks)).won();
  ASSERT_TRUE(can_be_won);

  for (const auto& [level, reason] :
       {std::pair{lidded("]", {20, 900, 80, 900}), "is lost"},
        {lidded(R"(], "ink": 7)", lid), "more ink"},
        {lidded("]", {200, 100, 200, 390, 475, 390, 475, 100}), "crosses"},
        {lidded(R"(, {"type": "no-draw", "at": [4, 5]}])", lid), "crosses"},
        {slid(490, 1), "is lost"},
        {slid(600, 200), "past the end"}}) {
    const std::string link = link_to(level);
    EXPECT_THAT(verify(rules_of(level.game), read_link(link, rules_of(level.game))).reason,
                HasSubstr(reason));
    Editing in{{link}};
    await_verdict(in);
    EXPECT_EQ(in.text_of("verdict"), "Unverified");
    in.use("play");
    EXPECT_EQ(in.phase(), "playing");
  }
}

TEST(Sharing, AnOutdatedProofThatNoLongerWinsIsMendedAndItsLevelIsKeptOnce) {
  Level level = shipped(rope::level_files(), 1, rope::rules());
  Proof& proof = level.proof.emplace(level.proof.value_or(Proof{}));
  // A proof from today's simulation gets no help.
  while (verify(rope::rules(), level).won()) ++proof.moves.back().tick;
  proof.simulation = 1;
  const Verdict verdict = verify(rope::rules(), level);
  EXPECT_TRUE(replay(rope::rules(), level, verdict.mended.value().moves).won());

  Editing in{{link_to(level)}};
  for (int opening = 0; opening < 2; ++opening) {
    await_verdict(in);
    EXPECT_TRUE(in.is_verified());
    in.test.open_link(link_to(level));
  }
  await_verdict(in);
  in.use("leave");
  EXPECT_EQ(in.number("kept"), 1);
}

TEST(Sharing, AnOutdatedProofThatCannotBeMendedStillOpensAndSaysSo) {
  if (rounds("TUMBLE_STRIDE", 1) > 1) GTEST_SKIP() << "this build is too slow for it";
  Level level = shipped(rope::level_files(), 0, rope::rules());
  level.proof.emplace(level.proof.value_or(Proof{})).simulation = 1;
  for (Piece& piece : level.pieces) piece.at = piece.type == "mouth" ? Cell{0, 15} : piece.at;
  EXPECT_THAT(verify(rope::rules(), level).reason, HasSubstr("version 1 of the simulation"));
  Editing in{{link_to(level)}};
  for (int wait = 0; wait < 1000 && in.phase() != "received"; ++wait) in.test.step(100);
  EXPECT_FALSE(in.is_verified());
  EXPECT_THAT(in.text_of("about proof"), HasSubstr("other rules"));
  in.test.step(20);
  in.use("play");
  EXPECT_EQ(in.phase(), "playing");
}

TEST(Sharing, AProofFromOtherRulesCountsOnlyIfItStillWins) {
  Level level = shipped(rope::level_files(), 1, rope::rules());
  Proof& proof = level.proof.emplace(level.proof.value_or(Proof{}));
  proof.version = 7;
  Editing in{{link_to(level)}};
  await_verdict(in);
  EXPECT_TRUE(in.is_verified());
  proof.moves.clear();
  in.test.open_link(link_to(level));
  await_verdict(in);
  EXPECT_THAT(in.text_of("about proof"), HasSubstr("other rules"));
  // Nor is a file's proof believed.
  in.test.open_link(write_level(level, rope::rules()));
  in.test.wait(5);
  EXPECT_EQ(in.phase(), "editing");
  EXPECT_FALSE(in.is_verified());
}

TEST(Sharing, ADamagedLinkIsExplainedAndPlayGoesOnWhileOtherPastesAreIgnored) {
  const std::string link = link_to(shipped(chick::level_files(), 0, chick::rules()));
  Editing in{{"rope"}};
  in.test.open_link("a shopping list");
  EXPECT_EQ(in.test.scene_name(), "rope");
  for (int i = 0; i < 70; ++i) in.test.open_link(link.substr(0, 60));
  EXPECT_THAT(in.game.summary()["problem"].text(), HasSubstr("incomplete"));
  in.test.step(20);
  in.use("OK");
  EXPECT_EQ(in.test.scene_name(), "rope");

  Editing launched{{}, {}, link.substr(0, 60)};
  launched.use("OK");
  EXPECT_EQ(launched.phase(), "my levels");
}

TEST(Sharing, ABreakoutWinByHandIsProvedByTheBotAndTheBadgeSaysSo) {
  Editing in{{"edit", "breakout"}};
  in.use("tool erase");
  in.drag({{3, 12}, {10, 12}});
  in.use("tool bomb");
  in.drag({{0, 0}, {13, 0}});
  in.use("play");
  in.test.tap(Key::space);
  ASSERT_TRUE(in.reaches([&] { return in.test.scene().find("Done").alive(); }));
  in.test.step(30);
  in.use("Done");
  ASSERT_TRUE(in.reaches([&] { return in.is_verified(); }));
  EXPECT_TRUE(in.game.saved("breakout/best").is_null());

  Editing other{{in.share()}};
  await_verdict(other);
  EXPECT_THAT(other.text_of("about proof"), HasSubstr("paddle bot"));

  const auto score_when_watched = [link = other.share()](const char* seed) {
    Editing watching{{link, "--autoplay", "--seed", seed}};
    watching.test.step(600);
    return watching.number("score");
  };
  EXPECT_GT(score_when_watched("1"), 0);
  EXPECT_EQ(score_when_watched("1"), score_when_watched("2"));
}

TEST(Sharing, ARunnerLinkIsACourseWithTheSendersGhost) {
  Editing in{{"runner"}};
  for (int i = 0; i < 6; ++i) {
    in.test.tap(Key::space);
    in.test.step(30);
  }
  ASSERT_TRUE(in.reaches([&] { return in.test.scene().find("Race a friend").alive(); }));
  in.test.wait(1);
  in.use("Race a friend");
  in.use("Send");
  Editing other{{in.test.clipboard()}};
  await_verdict(other);
  const int distance = *runner::course_of(read_link(in.test.clipboard(), runner::rules())).distance;
  EXPECT_NEAR(distance, in.number("distance"), 1);
  EXPECT_THAT(other.text_of("about proof"), HasSubstr(formatted("{} m", distance)));
  other.use("play");
  EXPECT_EQ(other.number("course"), in.number("course"));
  EXPECT_TRUE(other.test.scene().find("ghost").visible());
}

TEST(Sharing, ARunThatIsTooLongForALinkGoesUpToAStatedDistance) {
  const auto course = std::make_shared<runner::Course>(runner::CourseDef{5});
  runner::Run run{course};
  runner::Bot bot;
  runner::Record record;
  for (int tick = 0; run.distance() < 2100; ++tick, run.tick()) {
    const auto kind = bot.move_at(*course, tick);
    if (kind && !run.apply({.type = *kind})) record.ticks.push_back(tick);
  }
  record.distance = run.distance();
  for (const auto& [spare, least] : {std::pair{0, 2000}, {1700, 300}}) {
    const auto fits = [spare = spare](const Level& level) {
      return room_in_link(level, runner::rules(), page) >= spare;
    };
    const Level level = runner::challenge_of({5}, record, fits).value_or(Level{});
    EXPECT_TRUE(fits(level) && verify(runner::rules(), level).won());
    EXPECT_GE(runner::record_of(level).distance, least);
  }
}

}  // namespace
}  // namespace tumble
