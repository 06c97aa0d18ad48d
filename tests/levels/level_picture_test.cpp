#include "kit/workshop/page_parts.hpp"
#include "support/picture.hpp"

namespace tumble {
namespace {

/// How many pixels of the picture on the share screen are of the first piece and of the second.
std::pair<int, int> pieces_pictured(Cell first, Cell second) {
  const Rules rules{.name = "field",
                    .pieces = {{.name = "box"}},
                    .start = [](const Level& /*level*/) { return std::unique_ptr<Attempt>{}; }};
  Game game{{}};
  const kit::Workshop workshop{game};
  workshop.add(rules, {.draw =
                           [&rules](Scene& scene, const Node& parent, const Level& level) {
                             for (const Piece& piece : level.pieces) {
                               const Rect area = rules.grid.area_of(piece);
                               scene.rect({.at = area.center(),
                                           .size = area.size(),
                                           .color = &piece == level.pieces.data() ? red : blue,
                                           .parent = parent});
                             }
                           },
                       .play = [](const kit::Trial& /*trial*/) {}});
  Tester test{Playing::with_scene(game)};
  workshop.share({.game = "field", .rows = 17, .pieces = {{"box", first}, {"box", second}}});
  test.step(30);
  const std::vector<Color> pixels = Shot{game, 1, {750, 1334}}.image.pixels;
  return {std::count(pixels.begin(), pixels.end(), red),
          std::count(pixels.begin(), pixels.end(), blue)};
}

TEST(LevelPicture, OfAGameWithNoHeroShowsEveryPiece) {
  // A cell of 75 px is 47 across when close, and 19 with all 17 rows in the picture's 320.
  const auto [left, right] = pieces_pictured({0, 0}, {2, 0});
  EXPECT_NEAR(left, 46 * 46, 100);
  EXPECT_NEAR(right, 46 * 46, 100);
  const auto [low, high] = pieces_pictured({0, 0}, {9, 16});
  EXPECT_NEAR(low, 18 * 18, 40);
  EXPECT_NEAR(high, 18 * 18, 40);
}

TEST(LevelPicture, OfALevelWithNoPiecesIsFilledByTheMiddleOfItsField) {
  const Rect shown = kit::framing_of({}, {.rows = 16}, {400, 320});
  EXPECT_TRUE(near(shown.size(), {750, 600}));
  EXPECT_TRUE(near(shown.center(), {375, 600}));
}

}  // namespace
}  // namespace tumble
