#include <fstream>
#include <numbers>
#include <sstream>

#include <tumble/core/random.hpp>

#include "support/worlds.hpp"

namespace tumble::physics {
namespace {

using Line = std::vector<Vec2>;

/// Whether each of the points is within 4 px of the line. The search starts where the last ended.
bool lies_along(const Line& points, const Line& line) {
  std::size_t piece = 0;
  const std::size_t pieces = std::max<std::size_t>(1, line.size() - 1);
  return std::all_of(points.begin(), points.end(), [&](Vec2 point) {
    for (std::size_t tried = 0; tried < pieces; ++tried, piece = (piece + 1) % pieces) {
      const Vec2 end = line[std::min(piece + 1, line.size() - 1)];
      if (distance(point, nearest_on_segment(point, line[piece], end)) <= 4) return true;
    }
    return false;
  });
}

Line with_midpoints(const Line& line) {
  Line points{line[0]};
  for (std::size_t i = 1; i < line.size(); ++i)
    points.insert(points.end(), {(line[i - 1] + line[i]) / 2, line[i]});
  return points;
}

/// Empty if the samples make a true body that comes to rest on a floor, or are rightly refused.
std::string fault_of(const Line& samples) {
  Line drawn = samples;
  std::erase_if(drawn, [](Vec2 point) { return std::isnan(point.x + point.y); });
  Rect bounds = drawn.empty() ? Rect{} : Rect{drawn[0], drawn[0]};
  for (const Vec2 point : drawn) bounds = bounds.including(point);
  World world{earth};
  const Stroke stroke = world.stroke({samples});
  if (!stroke) {
    const bool is_no_line = length(bounds.size()) < 14 || bounds.max.x > 1e6F;
    return is_no_line && world.body_count() == 0 ? "" : "refused: " + stroke.refusal;
  }
  Line center = stroke.points;
  for (Vec2& point : center) point += stroke.body.position();
  if (!lies_along(with_midpoints(drawn), center) || !lies_along(with_midpoints(center), drawn))
    return "it strays from what was drawn";
  const float floor = bounds.min.y - 100;
  world.rect({.at = {bounds.center().x, floor - 50}, .size = {20000, 100}, .body = static_body});
  for (int tick = 0; tick < 1200 && !stroke.body.asleep(); ++tick) world.step();
  if (!stroke.body.asleep()) return "it is awake after 20 s";
  for (const Vec2 point : stroke.points) {
    if ((stroke.body.position() + rotated(point, stroke.body.rotation())).y < floor + 2.5F)
      return "it is in the floor";
  }
  return "";
}

Line scribble(Random& random, int samples) {
  Line line{{0, 0}};
  float heading = random.range(0, 360);
  float bend = 0;
  const float pace = random.range(0.5F, 14);
  while (std::ssize(line) < samples) {
    bend = 0.9F * bend + random.range(-4, 4);
    heading += bend + (random.chance(0.01F) ? random.range(90, 270) : 0);
    if (length(line.back()) > 600) heading = angle_of(-line.back());
    line.push_back(line.back() + direction(heading) * (pace * random.range(0.5F, 1.5F)));
  }
  return line;
}

Line seeded_stroke(int seed) {
  Random random{static_cast<std::uint64_t>(seed)};
  Line line = scribble(random, seed % 100 == 9 ? 5000 : random.integer(2, 150));
  const Line once = line;
  const float size = random.range(10, 350);
  const float turn = random.range(0, 360);
  const float sweep = random.range(20, 380);
  const auto trace = [&](auto curve) {
    line.resize(120);
    for (std::size_t i = 0; i < line.size(); ++i)
      line[i] = rotated(curve(static_cast<float>(i) / 119) * size, turn);
  };
  switch (seed % 10) {
    case 0: line.resize(std::min<std::size_t>(line.size(), seed / 10 % 4)); break;  // Dots.
    case 1:
      for (std::size_t i = 0; i < line.size(); ++i) line[i] = once[i - i % 5];
      break;
    case 2: trace([](float t) { return Vec2{1 - std::abs(2 * t - 1), t / 200}; }); break;
    case 3:
      line.insert(line.end(), once.rbegin(), once.rend());
      line.insert(line.end(), once.begin(), once.end());
      break;
    case 4:
      trace([](float t) { return Vec2{direction(360 * t).y, direction(720 * t).y / 2}; });
      break;
    case 5: trace([sweep](float t) { return direction(sweep * t); }); break;
    case 6:
      for (Vec2& point : line) point.x = random.chance(seed % 70 == 6 ? 1 : 0.1F) ? NAN : point.x;
      break;
    case 7:
      for (Vec2& point : line) point += Vec2{seed % 70 == 7 ? 1e20F : size * 700, -size * 300};
      break;
    default:
      for (Vec2& point : line) point = {std::round(point.x), std::round(point.y)};
  }
  return line;
}

TEST(Stroke, OfAnySeededKindFollowsItsSamplesAndFallsAsleepOrIsRefused) {
  for (const int seed : seeds(rounds("TUMBLE_STROKES", 300), {6987}))
    EXPECT_EQ(fault_of(seeded_stroke(seed)), "") << "seed " << seed;
}

TEST(Stroke, ThatPeopleReallyDrewFollowsItsSamplesAndFallsAsleep) {
  const std::filesystem::path corpus = "../shared/corpus/numpty";
  if (!exists(corpus)) GTEST_SKIP() << corpus << " is absent";
  int strokes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{corpus}) {
    std::ifstream file{entry.path()};
    for (std::string text; entry.is_regular_file() && std::getline(file, text);) {
      if (!text.starts_with('S')) continue;
      std::istringstream numbers{text.substr(text.find(':') + 1)};
      Line line;
      char comma = 0;
      for (Vec2 point; numbers >> point.x >> comma >> point.y;)
        line.emplace_back(point.x, 480 - point.y);
      EXPECT_EQ(fault_of(line), "") << entry.path() << text;
      ++strokes;
    }
  }
  EXPECT_GT(strokes, 100);
}

TEST(Stroke, WeighsByItsLengthHoweverItIsBentOrSampled) {
  World world;
  Line ring(361);
  for (std::size_t i = 0; i < ring.size(); ++i)
    ring[i] = direction(static_cast<float>(i)) * (320 / std::numbers::pi_v<float>);
  // 640 by 8 px is 5 square metres.
  for (const Line& line : {ring, Line{{0, 0}, {640, 0}}, Line{{0, 0}, {320, 0}, {0, 0}}})
    EXPECT_NEAR(world.stroke({line, 8, dynamic}).body.mass(), 5, 0.04);
  EXPECT_LE(world.stroke({ring}).points.size(), 21U);
  EXPECT_EQ(world.stroke({{{5, 5}, {6, 7}}}).refusal, "it is too short to be a line");
  EXPECT_THAT(error_of([&] { world.stroke({ring, 0}); }), HasSubstr("width"));
}

/// Whether the point is inside a closed stroke's centre line.
bool encloses(const Stroke& loop, Vec2 point) {
  point = rotated(point - loop.body.position(), -loop.body.rotation());
  float turned = 0;
  for (std::size_t i = 0; i < loop.points.size(); ++i) {
    const Vec2 a = loop.points[i] - point;
    const Vec2 b = loop.points[(i + 1) % loop.points.size()] - point;
    turned += angle_of({dot(a, b), cross(a, b)});
  }
  return std::abs(turned) > 180;
}

TEST(Stroke, StopsEveryCircleOfSixPixelsOrMoreAtUpToAHundredMetresASecond) {
  for (const int seed : seeds(rounds("TUMBLE_STROKES", 300), {3095})) {
    Random random{static_cast<std::uint64_t>(seed)};
    World world{earth};
    add_ground(world);
    const float size = random.range(90, 250);
    const auto lobes = static_cast<float>(random.integer(0, 7));
    const Vec2 middle{0, size * 1.2F + 10};
    Line line(181);
    for (std::size_t i = 0; i < line.size(); ++i) {
      const float angle = 2 * static_cast<float>(i);
      line[i] = middle + direction(angle) * (size * (1 + 0.2F * direction(angle * lobes).y));
    }
    const Stroke loop =
        world.stroke({line, random.range(2, 12), seed % 3 == 0 ? static_body : drawn});
    run(world, seed % 4 == 0 ? 200 : 0);
    const bool inside = seed % 2 == 0;
    const Vec2 way = direction(inside ? random.range(0, 360) : random.range(180, 360));
    const float radius = seed % 5 < 3 ? 6 : random.range(6, 40);
    const Vec2 start = loop.body.position() - way * (inside ? 0 : 2 * size + 60);
    const Body ball = world.circle({.at = start,
                                    .radius = radius,
                                    .body = {.density = random.range(0.2F, 8)},
                                    .velocity = rotated(way, random.range(-25, 25)) *
                                                (seed % 7 < 4 ? 3200 : random.range(300, 3200))});
    for (int tick = 0; tick < 90; ++tick) {
      world.step();
      if (encloses(loop, ball.position()) == inside) continue;
      ADD_FAILURE() << "seed " << seed << ", tick " << tick;
      break;
    }
  }
}

TEST(Stroke, LetsASmallBallRollOverEveryJoin) {
  World world{earth};
  Line hill(200);
  for (std::size_t i = 0; i < hill.size(); ++i) {
    const auto x = static_cast<float>(4 * i);
    hill[i] = {x, -x / 5 + 3 * direction(4 * x).y * 0.6F};
  }
  ASSERT_GT(world.stroke({hill, 8, static_body}).points.size(), 8U);
  const Body ball = world.circle({.at = {10, 15}, .radius = 6});
  run(world, 240);
  EXPECT_GT(ball.position().x, 800);
}

TEST(Stroke, TipsOffALedgeAndSpinsFreelyInTheAir) {
  World world{earth};
  world.rect({.at = {-500, -50}, .size = {1000, 100}, .body = static_body});
  const Stroke plank = world.stroke({{{-297, 5}, {303, 5}}});
  const Stroke hoop = world.stroke({{{900, 0}, {1200, 0}, {1200, 300}, {900, 300}}});
  hoop.body.set_spin(60);
  run(world, 60);
  EXPECT_NEAR(hoop.body.spin(), 60 / std::numbers::e, 0.5);
  run(world, 400);
  EXPECT_LT(plank.body.position().y, -100);
}

TEST(Nib, StartsOutsideBodiesWaitsAtThemAndGoesOnWhenTheWayIsClear) {
  World world;
  world.rect({.at = {200, 0}, .size = {100, 100}, .body = static_body});
  world.rect({.at = {100, 0}, .size = {20, 100}, .body = sensor});
  Nib nib;
  nib.head_for(world, {200, 0});
  EXPECT_TRUE(nib.is_waiting() && nib.points().empty());
  for (const Vec2 place : {Vec2{0.3F, 0}, {50, 0}, {400, 0}, {300, 20}}) nib.head_for(world, place);
  EXPECT_TRUE(nib.is_waiting());
  ASSERT_EQ(nib.points().size(), 2U);
  EXPECT_EQ(nib.points()[0], Vec2{});
  EXPECT_TRUE(near(nib.points()[1], {144, 0}, 1.5F));
  for (const Vec2 place : {Vec2{130, 90}, {400, 90}}) nib.head_for(world, place);
  EXPECT_FALSE(nib.is_waiting());
  EXPECT_EQ(nib.points().back(), (Vec2{400, 90}));
}

TEST(Nib, NeverTouchesABodyNorPassesItsInkOrItsPoints) {
  World world;
  Random random{5};
  for (int i = 0; i < 12; ++i) {
    const Vec2 at = direction(30 * static_cast<float>(i)) * random.range(40, 400);
    i % 2 == 0 ? world.circle({at, 35}) : world.rect({at, {90, 40}, random.range(0, 90)});
  }
  int dry = 0;
  for (int round = 0; round < 300; ++round) {
    Nib nib{{.ink = 700, .most_points = 20}};
    for (const Vec2 place : scribble(random, 300)) nib.head_for(world, place);
    const Line& line = nib.points();
    dry += nib.is_dry() ? 1 : 0;
    ASSERT_LE(line_length(line), 700);
    ASSERT_LE(line.size(), 20U);
    ASSERT_TRUE(!nib.is_dry() || line.size() == 20 || line_length(line) > 690);
    for (std::size_t i = 1; i < line.size(); ++i)
      ASSERT_FALSE(world.sweep(line[i - 1], line[i], 4));
  }
  EXPECT_GT(dry, 100);
}

}  // namespace
}  // namespace tumble::physics
