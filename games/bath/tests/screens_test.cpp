#include "support/arcade.hpp"

namespace tumble {
namespace {

struct BathGame : InArcade {
  explicit BathGame(const std::vector<std::string>& arguments)
      : InArcade({.arguments = arguments, .screen = Vec2{390, 844}}) {
    test.step(20);
  }

  static std::vector<std::string> level(const std::string& number) {
    return {"--level", "games/bath/levels/" + number + ".json"};
  }

  /// Drags a finger through the middles of cells, which are counted from the upper left.
  void dig(const std::vector<Vec2>& cells) {
    const auto on_screen = [this](Vec2 cell) {
      return test.scene().camera().world_to_screen(Vec2{cell.x + 0.5F, 16.5F - cell.y} * 75);
    };
    test.press(on_screen(cells[0]), 1);
    for (const Vec2 cell : cells) {
      test.move(on_screen(cell), 1);
      test.step(4);
    }
    test.release(on_screen(cells.back()), 1);
  }
  bool is_earth(Vec2 cell) {
    return !test.scene().world().bodies_at(Vec2{cell.x + 0.5F, 16.5F - cell.y} * 75).empty();
  }
  void use(const char* tag) {
    tap_button(tag);
    test.step(25);
  }
  std::string outcome() { return game.summary()["outcome"].text(); }
};

TEST(BathScreens, TheFirstLevelTeachesItselfAndItsStarsAreSaved) {
  BathGame game{{"bath"}};
  game.test.wait(2);
  const Node first_showing = game.test.scene().find("ghost");
  EXPECT_TRUE(first_showing.alive());
  game.test.wait(2);
  EXPECT_FALSE(first_showing.alive());
  EXPECT_TRUE(game.test.scene().find("ghost").alive());
  game.dig({{4.5F, 3}, {4, 6}, {5, 8}, {4, 10}, {4, 13}});
  game.test.wait(5);
  EXPECT_EQ(game.outcome(), "won");
  EXPECT_EQ(game.game.saved("bath/stars/01").integer(), 3);
  game.use("onward");
  EXPECT_EQ(game.number("level"), 2);
}

TEST(BathScreens, AHintDotsTheProofsWayAndDigsNothing) {
  BathGame game{BathGame::level("01")};
  game.test.tap(Key::h);
  game.test.step(20);
  const Node ghost = game.test.scene().find("ghost");
  const std::size_t before = ghost.children().size();
  game.test.wait(2);
  // The proof digs about 780 px, from (375, 1010) to (340, 260), and a dot is left each 26 px.
  const std::vector<Node> nodes = ghost.children();
  EXPECT_EQ(before, 1U);
  EXPECT_NEAR(static_cast<double>(nodes.size()), 1 + 780 / 26.0, 1.5);
  EXPECT_TRUE(std::ranges::any_of(nodes, [](const Node& node) {
    return node.position() == Vec2{375, 1010};
  }));
  EXPECT_TRUE(game.is_earth({4.5F, 5}));
  game.test.wait(12);
  EXPECT_FALSE(ghost.alive());
}

TEST(BathScreens, WaterThatRunsOutOfTheBottomIsALoss) {
  BathGame game{BathGame::level("01")};
  game.dig({{3, 3}, {1, 6}, {1, 16.4F}});
  game.test.wait(12);
  EXPECT_EQ(game.phase(), "lost");
}

TEST(BathScreens, SlimeSpoilsTheWaterAndTheBath) {
  BathGame game{BathGame::level("11")};
  game.dig({{4.5F, 2}, {4.5F, 10}, {6, 14}});
  game.test.wait(4);
  EXPECT_EQ(game.phase(), "lost");
}

TEST(BathScreens, ASpadeLeavesRock) {
  BathGame game{BathGame::level("03")};
  game.dig({{4.5F, 3}, {4.5F, 14}});
  game.test.wait(5);
  EXPECT_TRUE(game.is_earth({4.5F, 6}));
  EXPECT_FALSE(game.is_earth({4.5F, 8}));
  EXPECT_EQ(game.phase(), "playing");
}

TEST(BathScreens, ARewindPutsTheEarthBack) {
  BathGame game{BathGame::level("01")};
  game.dig({{1, 5}, {1, 8}});
  game.test.wait(2);
  game.dig({{8, 5}, {8, 8}});
  EXPECT_FALSE(game.is_earth({8, 7}));
  game.test.press(Key::z);
  game.test.wait(0.5F);
  game.test.release(Key::z);
  game.test.step();
  EXPECT_TRUE(game.is_earth({8, 7}));
  EXPECT_FALSE(game.is_earth({1, 7}));
}

TEST(BathScreens, ABlankLevelIsSolvedSharedAndVerifiedElsewhere) {
  BathGame author{{"edit", "bath"}};
  author.use("solve");
  for (int i = 0; i < 6000 && !author.game.summary()["verified"].boolean(); ++i) author.test.step();
  author.test.wait(1);
  author.use("share");
  author.use("Copy link");
  BathGame receiver{{author.test.clipboard()}};
  receiver.test.wait(8);
  EXPECT_EQ(receiver.phase(), "received");
  EXPECT_TRUE(receiver.game.summary()["verified"].boolean());
}

}  // namespace
}  // namespace tumble
