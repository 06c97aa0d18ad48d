#include "breakout/rules/level_set.hpp"

#include <regex>

#include <tumble/levels/level_file.hpp>

#include "breakout/tests/levels.hpp"

namespace breakout {
namespace {

/// An LBreakout level whose top rows are given. It takes 41 lines.
std::string block(const std::string& bricks, const std::string& bonuses = "") {
  std::string blank;
  for (int row = 1; row < rows; ++row) blank += "..............\n";
  return "Level:\nAuthor\nCafé\nBricks:\n" + bricks + "\n" + blank + "Bonus:\n" + bonuses + "\n" +
         blank;
}

Brick top_brick(const tumble::Level& level, std::size_t x) {
  return layout_of(level).at(cell_count - columns + x).value();
}

std::string refusal(const std::string& text) {
  return error_of<tumble::InputError>([&] { read_level_set(text, "Set"); });
}

TEST(LBreakout, GivesEachLetterItsBrick) {
  const tumble::Level level =
      read_level_set("Version: 1.00\n" + block("E#@abcvxyz*!dKextra"), "Set").at(0);
  EXPECT_EQ(level.title, "Café");
  using enum BrickKind;
  const std::array<std::pair<BrickKind, int>, columns> wanted{{{steel, 1},
                                                               {stone, 1},
                                                               {bumper, 1},
                                                               {brick, 1},
                                                               {brick, 2},
                                                               {brick, 3},
                                                               {brick, 4},
                                                               {healer, 1},
                                                               {healer, 2},
                                                               {healer, 3},
                                                               {bomb, 1},
                                                               {seed, 1},
                                                               {brick, 1},
                                                               {brick, 1}}};
  for (std::size_t x = 0; x < wanted.size(); ++x) {
    EXPECT_EQ(std::pair(top_brick(level, x).kind, top_brick(level, x).hits), wanted[x]) << x;
  }
  EXPECT_EQ(level.pieces.size(), 14U);
}

TEST(LBreakout, GivesEachLetterItsBonusOrElsePoints) {
  const tumble::Level level =
      read_level_set(block("dddddddddddddd", "l+-spbm><w05j~"), "Set").at(0);
  using enum Bonus;
  const std::array wanted{life, wide, narrow, sticky, laser,  multi,  energy,
                          fast, slow, floor,  points, points, points, points};
  for (std::size_t x = 0; x < wanted.size(); ++x)
    EXPECT_EQ(top_brick(level, x).bonus, wanted[x]) << x;
  EXPECT_EQ(top_brick(level, 10).points, 200);
  EXPECT_EQ(top_brick(level, 11).points, 10000);
  EXPECT_EQ(top_brick(level, 12).points, 500);
  EXPECT_EQ(read_level(write_level(level, rules()), "a.json", rules()), level);
}

TEST(LBreakout, ReadsTheSameHoweverItWasSaved) {
  const std::string set = block("d.a") + block("*");
  const auto wanted = read_level_set(set, "Set");
  EXPECT_EQ(wanted.size(), 2U);
  EXPECT_EQ(
      read_level_set(
          "\xef\xbb\xbf" + std::regex_replace(set, std::regex{"\n"}, " \r\n") + "\r\n\r\n", "Set"),
      wanted);
  EXPECT_EQ(read_level_set(set.substr(0, set.size() - 1), "Set"), wanted);
}

TEST(LBreakout, SaysWhereASetIsWrong) {
  EXPECT_THAT(refusal("Dear diary"),
              HasSubstr("Set:1: this is neither a level file nor an LBreakout set"));
  EXPECT_THAT(refusal("Level:\na\nb\nBricks:\nddd\nBonus:\n"),
              HasSubstr("Set:6: \"Bricks:\" has 1 rows, and needs 18"));
  EXPECT_THAT(refusal(block("d\nd")), HasSubstr("Set:23: expected \"Bonus:\""));
  EXPECT_THAT(refusal(block("d").substr(0, 100)),
              HasSubstr("ends in the middle of its first level"));
  EXPECT_THAT(tumble::warnings_of(
                  [] { EXPECT_EQ(read_level_set(block("d") + "Level:\nx", "Set").size(), 1U); }),
              HasSubstr("middle of level 2"));
  EXPECT_THAT(tumble::warnings_of([] { read_level_set(block("d%"), "Set"); }),
              HasSubstr("Set:5: column 2 has an unknown brick"));
}

TEST(LevelFile, NeedsSomethingToBreakAndABrickUnderEachBonus) {
  const auto with = [](const std::string& pieces) {
    return refusal(R"({"format": 1, "game": "breakout", "pieces": [)" + pieces + "]}");
  };
  EXPECT_THAT(with(R"({"type": "steel", "at": [0, 0]})"), HasSubstr("nothing to break"));
  EXPECT_THAT(
      with(R"({"type": "brick", "at": [0, 0]}, {"type": "bonus", "at": [0, 0], "size": [2, 1]})"),
      HasSubstr("the bonus at [1, 0] has no brick"));
}

}  // namespace
}  // namespace breakout
