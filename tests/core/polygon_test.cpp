#include "core/polygon.hpp"

#include <tumble/core/random.hpp>

#include "support/expect.hpp"

namespace tumble {
namespace {

TEST(Polygon, SplitsIntoConvexPiecesOfTheSameArea) {
  Random random{5};
  for (int round = 0; round < 300; ++round) {
    std::vector<Vec2> star;
    const int count = random.integer(4, 40);
    star.reserve(static_cast<std::size_t>(count));
    const float winding = random.chance(0.5F) ? 360 : -360;
    for (int i = 0; i < count; ++i) {
      star.push_back(direction(winding * static_cast<float>(i) / static_cast<float>(count)) *
                     random.range(20, 300));
    }
    double area = 0;
    for (const auto& piece : convex_pieces(simple_polygon(star, 0.1F), 8)) {
      ASSERT_LE(piece.size(), 8U);
      for (std::size_t i = 0, n = piece.size(); i < n; ++i) {
        ASSERT_GT(cross(piece[(i + 1) % n] - piece[i], piece[(i + 2) % n] - piece[i]), 0);
      }
      area += signed_area(piece);
    }
    ASSERT_NEAR(area, std::abs(signed_area(star)), 0.01);
  }
}

TEST(Polygon, KeepsACombWhoseTeethLineUp) {
  std::vector<Vec2> comb{{0, 0}, {50, 0}, {100, 0}, {100, 0}};
  for (int x = 100; x > 0; x -= 20) {
    comb.insert(comb.end(), {{x, 30}, {x - 10, 30}, {x - 10, 10}, {x - 20, 10}});
  }
  double area = 0;
  for (const auto& piece : convex_pieces(simple_polygon(comb, 0.1F), 8)) area += signed_area(piece);
  EXPECT_EQ(area, 100 * 10 + 5 * 10 * 20);
}

TEST(Polygon, RefusesABowTieAndALine) {
  const auto refusal = [](std::vector<Vec2> points) {
    return error_of([&] { simple_polygon(points, 0.1F); });
  };
  EXPECT_THAT(refusal({{0, 0}, {10, 10}, {10, 0}, {0, 10}}), HasSubstr("crosses itself"));
  EXPECT_THAT(refusal({{0, 0}, {5, 5}, {10, 10}}), HasSubstr("not in a line"));
  EXPECT_THAT(refusal({}), HasSubstr("three different points"));
}

}  // namespace
}  // namespace tumble
