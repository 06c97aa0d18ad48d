#include <tumble/levels/link.hpp>

#include <tumble/levels/level_file.hpp>

#include "data/compression.hpp"
#include "levels/link_code.hpp"
#include "support/expect.hpp"

namespace tumble {
namespace {

Rules toy() {
  Rules rules{.name = "toy"};
  rules.pieces.push_back({.name = "block", .most_size = Cell{4, 4}, .turns = true, .flips = true});
  rules.pieces[0].most = 3;
  rules.pieces[0].fields.push_back(
      {.name = "grip", .min = -1, .max = 1, .step = 0.1, .initial = 0});
  rules.pieces[0].fields.push_back({.name = "color", .choices = {"red", "blue"}});
  rules.pieces.push_back({.name = "path", .solid = false, .most_points = 9});
  rules.moves.push_back({"tap"});
  rules.moves.push_back({"draw", {{"x", 0, 750}, {"y", 0, 1650}}, 2000});
  return rules;
}

Level sample() {
  return read_level(
      R"({"format": 1, "game": "toy", "title": "雨 <b>{}%s", "author": "é", "rows": 20,
    "seed": 2147483647, "pieces": [
      {"type": "block", "at": [1, 2], "size": [3, 1], "turn": 270, "flip": true, "grip": -0.3},
      {"type": "path", "at": [4, 4], "points": [[-20, 5], [300, -200]]},
      {"type": "block", "at": [9, 19], "color": "blue"}],
    "proof": {"version": 3, "moves": [{"tick": 0, "type": "draw", "values": [5, 6, 700, 1]},
      {"tick": 0, "type": "tap"}, {"tick": 900, "type": "draw", "values": [-2147483647, 2147483647, 3]}]}})",
      "sample", toy());
}

std::string link_refusal(const std::string& text, const Rules& rules = toy()) {
  try {
    read_link(text, rules);
  } catch (const InputError& error) {
    return error.what();
  }
  return "it was read";
}

std::string resealed(std::string code) {
  const std::string digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
  std::uint32_t sum = crc32(std::string_view{code}.substr(0, code.size() - 6));
  for (std::size_t i = 1; i <= 6; ++i, sum /= 62) code[code.size() - i] = digits[sum % 62];
  return code;
}

TEST(Link, GivesBackEveryPartOfALevelInLettersAndDigits) {
  const std::string code = write_link(sample(), toy());
  EXPECT_THAT(code, testing::MatchesRegex("[0-9A-Za-z]+"));
  EXPECT_EQ(read_link(code, toy()), sample());
  EXPECT_EQ(game_of_link(code), "toy");
  EXPECT_EQ(write_link(sample(), toy(), "https://example.org/a/"),
            "https://example.org/a/#" + code);
}

TEST(Link, IsFoundInWhateverMailAndChatProgramsDoToIt) {
  const std::string code = write_link(sample(), toy());
  const std::string start = code.substr(0, 30);
  const std::string rest = code.substr(30);
  const std::string other = write_link({.game = "toy"}, toy());
  // NOLINTBEGIN(performance-inefficient-string-concatenation)
  for (const std::string& text :
       {"https://example.org/?level=" + code + "&utm_source=chat",
        "https://example.org/Lvl1/?fbclid=LvlAbc#" + code + "?from=timeline&x=Lvl",
        "Try this (https://example.org/#" + code + "). It is hard!", "“" + code + "”。",
        "<" + start + "\r\n> " + rest + ">", start + "%0A" + rest + "\nSent from my phone",
        start + "\u200b\u00ad-\n" + rest, "https://example.org/?to=a%2F%23" + code,
        "https://example.org/?level=" + other + "#" + code}) {
    // NOLINTEND(performance-inefficient-string-concatenation)
    EXPECT_TRUE(is_like_link(text)) << text;
    EXPECT_EQ(read_link(text, toy()), sample()) << text;
  }
  for (const char* text : {"", "https://example.org/Lvl1/index.html?a=b#top", "Lvl1.json", "hello"})
    EXPECT_FALSE(is_like_link(text)) << text;
}

TEST(Link, CutShortByAChatAppIsRefusedAsIncomplete) {
  const std::string link = write_link(sample(), toy(), "https://example.org/");
  for (std::size_t length = 0; length < link.size(); ++length) {
    EXPECT_THAT(link_refusal(link.substr(0, length)), HasSubstr("damaged"));
    if (length < 24) continue;
    EXPECT_THAT(link_refusal(link.substr(0, length) + "…"), HasSubstr("incomplete"));
    EXPECT_TRUE(is_like_link(link.substr(0, length)));
  }
}

TEST(Link, WithAnyOneCharacterChangedAddedOrLostIsDamagedOrTheSameLevel) {
  const Rules rules = toy();
  const Level level = sample();
  const std::string link = write_link(level, rules, "https://example.org/");
  const auto check = [&](const std::string& text) {
    try {
      ASSERT_EQ(read_link(text, rules), level) << text;
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("damaged")) << text;
    }
  };
  for (std::size_t place = 0; place < link.size(); ++place) {
    check(std::string{link}.erase(place, 1));
    for (char c = ' '; c < 0x7f; ++c) {
      check(std::string{link}.replace(place, 1, 1, c));
      if (c % 8 == 0) check(std::string{link}.insert(place, 1, c));
    }
  }
}

TEST(Link, FromANewerFormatOrGameSaysToUpdate) {
  EXPECT_THAT(link_refusal(resealed(write_link(sample(), toy()).replace(3, 1, "3"))),
              HasSubstr("update"));

  Rules later = toy();
  later.grid.most_rows = 40;
  later.pieces[0].fields[0].min = -5;
  later.pieces[0].fields[1].choices.emplace_back("green");
  later.pieces[1].fields.push_back({.name = "width", .max = 9});
  later.pieces.push_back({.name = "fan"});
  later.moves.push_back({"shake"});
  const Level old = read_link(write_link(sample(), toy()), later);
  EXPECT_EQ(write_level(old, later), write_level(sample(), toy()));

  const std::vector<std::function<void(Level&)>> novelties{
      [](Level& level) { level.pieces[0].fields["color"] = 2; },
      [](Level& level) { level.pieces[1].fields["width"] = 2; },
      [](Level& level) { level.pieces.push_back({"fan"}); },
      [](Level& level) {
        level.proof = Proof{1, {{0, 2}}};
      }};
  for (const auto& change : novelties) {
    Level level = old;
    change(level);
    EXPECT_THAT(link_refusal(write_link(level, later)), HasSubstr("update"));
  }
}

TEST(Link, HoldsNothingThatALevelFileCouldNot) {
  const auto refusal_of = [](const std::function<void(Level&)>& change) {
    Level level = sample();
    change(level);
    return link_refusal(write_link(level, toy()));
  };
  EXPECT_THAT(refusal_of([](Level& l) { l.pieces[2].at = {1, 2}; }), HasSubstr("overlaps"));
  EXPECT_THAT(refusal_of([](Level& l) { l.pieces[2].at.x = INT32_MAX; }), HasSubstr("not allowed"));
  EXPECT_THAT(refusal_of([](Level& l) { l.rows = 2'000'000'000; }), HasSubstr("rows"));
  EXPECT_THAT(refusal_of([](Level& l) { l.pieces[0].fields["grip"] = 7; }), HasSubstr("grip"));
  EXPECT_THAT(refusal_of([](Level& l) { l.title = std::string(81, 'a'); }), HasSubstr("80"));
  EXPECT_THAT(refusal_of([](Level& l) { l.title = "\xff"; }), HasSubstr("UTF-8"));
  EXPECT_THAT(refusal_of([](Level& l) {
                l.pieces.insert(l.pieces.end(), {{"block", {7, 7}}, {"block", {8, 8}}});
              }),
              HasSubstr("at most 3"));
  EXPECT_THAT(link_refusal(std::string(20'000, ' ') + write_link(sample(), toy())),
              HasSubstr("too long"));
}

TEST(Link, ThatClaimsHugeCountsOrAnEndlessProofIsRefusedAtOnce) {
  const auto forged = [](int pieces, int tick) {
    CodeWriter out;
    for (const char* text : {"toy", "", ""}) out.text(text);
    for (const auto& [value, order] : {std::pair{17, 5}, {0, 0}, {0, 0}, {pieces, 3}})
      out.count(value, order);
    out.flag(true);
    for (const auto& [value, order] : {std::pair{0, 0}, {0, 0}, {1, 2}, {tick, 3}, {0, 0}})
      out.count(value, order);
    out.flag(false);
    return out.code();
  };
  EXPECT_EQ(link_refusal(forged(0, 36'000)), "it was read");
  EXPECT_THAT(link_refusal(forged(0, 36'001)), HasSubstr("limit of 10 minutes"));
  EXPECT_THAT(link_refusal(forged(INT32_MAX, 0)), HasSubstr("this link"));
}

TEST(Link, WithAnyBodyUnderATrueChecksumIsReadOrRefused) {
  const Rules rules = toy();
  const std::string code = write_link(sample(), rules);
  Random random{1};
  int read = 0;
  for (int i = 0; i < 3000; ++i) {
    std::string changed = code;
    const auto place =
        static_cast<std::size_t>(random.integer(6, static_cast<int>(code.size()) - 7));
    changed[place] = random.pick(std::string_view{"0123456789ABCXYZabcxyz"});
    try {
      const Level level = read_link(resealed(changed), rules);
      ASSERT_EQ(read_link(write_link(level, rules), rules), level);
      ++read;
    } catch (const InputError& error) {
      ASSERT_THAT(error.what(), HasSubstr("this link"));
    }
  }
  EXPECT_GT(read, 100);
}

TEST(Link, CountsItsAddressAndNeverDropsAnythingToFit) {
  const std::string address = "https://example.org/" + std::string(100, 'a');
  Level level = sample();
  std::vector<int>& values = level.proof.emplace(Proof{1, {{0, 1}}}).moves[0].values;
  while (room_in_link(level, toy(), address) >= 0)
    values.push_back(static_cast<int>(values.size() * 97 % 700));
  EXPECT_THROW(write_link(level, toy(), address), InputError);
  values.pop_back();
  const std::string link = write_link(level, toy(), address);
  EXPECT_EQ(std::ssize(link) + room_in_link(level, toy(), address), 2000);
  EXPECT_GT(link.size(), 1990U);
  EXPECT_EQ(read_link(link, toy()), level);
}

}  // namespace
}  // namespace tumble
