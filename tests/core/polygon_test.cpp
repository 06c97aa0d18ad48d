#include "core/polygon.hpp"

#include <set>

#include <tumble/core/random.hpp>

#include "core/outline_union.hpp"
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

TEST(OutlineUnion, OfOverlappingBoxesHasTheAreaAndPerimeterOfTheCellsTheyCover) {
  Random random{9};
  for (int round = 0; round < 100; ++round) {
    OutlineUnion shapes;
    std::set<std::pair<int, int>> cells;
    for (int box = 0; box < 12; ++box) {
      const std::array sides{random.integer(-8, 8), random.integer(-8, 8), random.integer(1, 6),
                             random.integer(1, 6)};
      const auto [x, y, width, height] = sides;
      std::vector<Vec2> corners{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}};
      for (Vec2& corner : corners) corner *= 16;
      if (random.chance(0.5F)) std::reverse(corners.begin(), corners.end());
      shapes.add(corners, box % 2);
      for (int i = 0; i < width * height; ++i) cells.emplace(x + i % width, y + i / width);
    }
    int edges = 0;
    for (const auto& [x, y] : cells) {
      for (const auto& beside : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
        edges += cells.contains(beside) ? 0 : 1;
    }
    double area = 0;
    double perimeter = 0;
    for (OutlineUnion::Run& run : shapes.runs()) {
      if (run.closed) run.points.push_back(run.points[0]);
      for (std::size_t i = 1; i < run.points.size(); ++i) {
        area += cross(run.points[i - 1], run.points[i]) / 2;
        perimeter += distance(run.points[i - 1], run.points[i]);
      }
    }
    ASSERT_EQ(area, 256 * cells.size());
    ASSERT_EQ(perimeter, 16 * edges);
  }
}

}  // namespace
}  // namespace tumble
