#include <tumble/levels/level_file.hpp>

#include "support/expect.hpp"

namespace tumble {
namespace {

const Rules garden{
    .name = "garden",
    .pieces = {{.name = "chick", .least = 1, .most = 2},
               {.name = "spikes", .size = {2, 1}, .turns = true, .flips = true},
               {.name = "pin",
                .most_size = Cell{3, 3},
                .solid = false,
                .fields = {{.name = "length", .min = 1, .max = 9, .step = 0.5, .initial = 3},
                           {.name = "knot", .choices = {"bow", "reef"}}}}},
    .moves = {{"stroke", {{"x", 0, 750}, {"y", 0, 99}}, 3}}};

/// A level whose second piece, on line 3, is given.
std::string level_with(const std::string& piece, const std::string& rest = "") {
  return R"({"format": 1, "game": "garden", "pieces": [
      {"type": "chick", "at": [4, 3]},
      )" +
         piece + "]" + rest + "}";
}

std::string level_refusal(const std::string& text) {
  return error_of<InputError>([&] { read_level(text, "a.json", garden); });
}

TEST(LevelFile, FillsInWhatIsLeftOut) {
  const Level level =
      read_level(level_with(R"({"type": "pin", "at": [4, 3.0]})"), "a.json", garden);
  EXPECT_EQ(level.rows, 17);
  EXPECT_EQ(level.pieces[1],
            (Piece{.type = "pin", .at = {4, 3}, .fields = {{"length", 3}, {"knot", 0}}}));
}

TEST(LevelFile, TakesNamesInAnyLetterCase) {
  const std::string typed = R"({"Format": 1, "GAME": "Garden", "Title": "As Typed", "Pieces": [
      {"Type": "Chick", "At": [4, 3]}, {"type": "PIN", "at": [1, 1], "Length": 2, "Knot": "Reef"}],
      "Proof": {"Version": 1, "Moves": [{"Tick": 3, "Type": "Stroke", "Values": [1, 2]}]}})";
  const Level clean{
      .game = "garden",
      .title = "As Typed",
      .rows = 17,
      .pieces = {{.type = "chick", .at = {4, 3}},
                 {.type = "pin", .at = {1, 1}, .fields = {{"length", 2}, {"knot", 1}}}},
      .proof = Proof{1, {{3, 0, {1, 2}}}, 1}};  // Format 1 means simulation 1.
  EXPECT_EQ(warnings_of([&] { EXPECT_EQ(read_level(typed, "a.json", garden), clean); }), "");
  EXPECT_THAT(level_refusal(level_with(R"({"Type": "Spikes", "at": [3, 3]})")),
              HasSubstr(R"("spikes" overlaps the "chick")"));
}

TEST(LevelFile, ReadsBackWhatItWrites) {
  const Level level{
      .game = "garden",
      .title = "Umbrella 雨伞 \"<b>{}",
      .author = "a\\b",
      .rows = 22,
      .seed = 9,
      .pieces = {{.type = "chick", .at = {9, 21}},
                 {.type = "spikes", .at = {9, 0}, .size = {2, 1}, .turn = 270, .flip = true},
                 {.type = "pin", .size = {3, 2}, .fields = {{"length", 4.5}, {"knot", 1}}}},
      .proof = Proof{2, {{5, 0, {1, 2, 3, 4}}}}};
  EXPECT_EQ(read_level(write_level(level, garden), "a.json", garden), level);
}

TEST(LevelFile, SaysWhereAndWhatIsWrongWithAPiece) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"({"type": "spike", "at": [0, 0]})",
       R"(unknown piece "spike" in game "garden"; did you mean "spikes"?)"},
      {R"({"type": "spikes"})", R"("at" is missing)"},
      {R"({"type": "spikes", "at": [9, 0]})", R"("spikes" at [9, 0] is off the grid)"},
      {R"({"type": "spikes", "at": [0, 16], "turn": 90})",
       R"("spikes" at [0, 16] is off the grid)"},
      {R"({"type": "spikes", "at": [3, 3]})",
       R"("spikes" overlaps the "chick" of line 2 in cell [4, 3])"},
      {R"({"type": "spikes", "at": [0, 0], "turn": 45})", R"("turn" must be a multiple of 90)"},
      {R"({"type": "spikes", "at": [0, 0], "size": [1, 1]})",
       R"(the size of "spikes" must be [2, 1])"},
      {R"({"type": "pin", "at": [0.5, 0]})", R"("at" must be a whole number, not 0.5)"},
      {R"({"type": "pin", "at": [0, 0], "flip": true})", R"("pin" cannot be flipped)"},
      {R"({"type": "pin", "at": [0, 0], "length": 10})", R"("length" must be from 1 to 9, not 10)"},
      {R"({"type": "pin", "at": [0, 0], "length": "3"})", R"("length" must be a number, not "3")"},
      {R"({"type": "pin", "at": [0, 0], "length": 1.2})",
       R"("length" goes from 1 in steps of 0.5)"},
      {R"({"type": "pin", "at": [0, 0], "knot": "granny"})",
       R"(unknown knot "granny"; the choices are bow, reef)"},
      {R"({"type": "chick", "at": [0, 0]}, {"type": "chick", "at": [1, 0]})",
       R"(a level can have at most 2 "chick")"},
      {"7", R"("piece" must be an object)"}};
  for (const auto& [piece, message] : cases) {
    EXPECT_THAT(level_refusal(level_with(piece)), HasSubstr("a.json:3: " + message));
  }
}

TEST(LevelFile, RefusesWhatIsNotItsOwn) {
  EXPECT_THAT(level_refusal("[]"), HasSubstr("this is not a level"));
  EXPECT_THAT(level_refusal(R"({"format": 3})"), HasSubstr("update it"));
  EXPECT_THAT(level_refusal(R"({"format": 1, "game": "rope"})"),
              HasSubstr(R"(a level for "rope", not "garden")"));
  EXPECT_THAT(level_refusal(R"({"format": 1, "game": "garden", "pieces": []})"),
              HasSubstr(R"(at least 1 "chick")"));
  EXPECT_THAT(level_refusal(level_with("", R"(, "rows": 23)")), HasSubstr("from 1 to 22"));
  EXPECT_THAT(level_refusal(std::string(5 << 20, ' ')), HasSubstr("at most 4 MiB"));
}

TEST(LevelFile, WarnsOfAnUnknownField) {
  EXPECT_EQ(warnings_of([] {
              read_level(level_with(R"({"type": "pin", "at": [0, 0], "lenght": 2})"), "a.json",
                         garden);
            }),
            "warning: a.json:3: unknown field \"lenght\" is ignored; did you mean \"length\"?\n");
}

TEST(Move, MustFitItsDeclaredType) {
  const auto reason = [](Move move) {
    return check_move(garden, move).value_or(Refusal{"fine"}).reason;
  };
  EXPECT_EQ(reason({0, 0, {750, 0, 3, 99}}), "fine");
  EXPECT_THAT(reason({0, 1, {}}), HasSubstr("no move of type 1"));
  EXPECT_THAT(reason({0, 0, {1, 2, 3}}), HasSubstr("takes 2 values at a time"));
  EXPECT_THAT(reason({0, 0, std::vector<int>(8)}), HasSubstr("up to 6"));
  EXPECT_THAT(reason({0, 0, {0, 0, 0, 100}}),
              HasSubstr(R"("y" of a "stroke" move must be from 0 to 99)"));
}

}  // namespace
}  // namespace tumble
