#include "support/picture.hpp"

namespace tumble {
namespace {

constexpr auto pi = static_cast<float>(math::pi);

struct Drawing : testing::Test, Playing {
  /// The area that the only node covers. It is then removed.
  float area_of(const Node& node) {
    const float area = Shot{game}.ink();
    node.remove();
    return area;
  }
};

TEST_F(Drawing, CoversEachShapesTrueArea) {
  const Vec2 at{200.3F, 150.6F};
  EXPECT_NEAR(area_of(scene.circle({.at = at, .radius = 50, .color = red})), pi * 2500, 8);
  EXPECT_NEAR(area_of(scene.rect({.at = at, .size = {100, 40}, .rotation = 33, .color = red})),
              4000, 8);
  EXPECT_NEAR(area_of(scene.rect({.at = at, .size = {100, 40}, .corner_radius = 20, .color = red})),
              2400 + pi * 400, 8);
  EXPECT_NEAR(
      area_of(scene.circle({.at = at, .radius = 50, .color = transparent, .outline = {red, 6}})),
      pi * 600, 8);
  EXPECT_NEAR(
      area_of(scene.polygon({.at = at,
                             .points = {{0, 0}, {0, 80}, {40, 80}, {40, 40}, {80, 40}, {80, 0}},
                             .rotation = 20,
                             .color = red})),
      4800, 8);
  EXPECT_NEAR(
      area_of(scene.line({.at = at, .points = {{-90, -30}, {70, 90}}, .width = 10, .color = red})),
      2000 + pi * 25, 8);
  EXPECT_NEAR(area_of(scene.line(
                  {.at = at, .points = {{-90, -30}, {70, 90}}, .width = 0.25F, .color = red})),
              50, 5);
}

TEST_F(Drawing, FadesAHairlineToItsTrueArea) {
  EXPECT_NEAR(
      area_of(scene.rect({.at = {200, 150}, .size = {200, 0.3F}, .rotation = 33, .color = red})),
      60, 4);
}

TEST_F(Drawing, SoftensEdgesOverOnePixelAtAnyScale) {
  scene.rect({.at = {100.5F, 200}, .size = {1, 1}, .color = red}).set_scale({100, 20});
  scene.line({.at = {100.5F, 100}, .points = {{0, -1}, {0, 1}}, .width = 5, .color = red})
      .set_scale(20);
  const Shot shot{game};
  for (const int y : {200, 100}) {
    EXPECT_TRUE(alike(shot.at(49, y), black));
    EXPECT_TRUE(alike(shot.at(50, y), {128, 0, 0}, 4));
    EXPECT_TRUE(alike(shot.at(51, y), red));
  }
}

TEST_F(Drawing, LeavesNoDarkSpotOrGapAtTheJoinsOfASeeThroughLine) {
  scene.line({.points = {{50, 50}, {150, 60}, {150, 200}, {250, 90}, {350, 100}},
              .width = 24,
              .color = red.faded(0.5F)});
  const Shot shot{game};
  for (const Color pixel : shot.image.pixels) ASSERT_LE(pixel.r, 129);
  for (const auto& [x, y] : {std::pair{150, 60}, {150, 200}, {250, 90}}) {
    for (int dx = -7; dx <= 7; ++dx) {
      for (int dy = -7; dy <= 7; ++dy) ASSERT_GE(shot.at(x + dx, y + dy).r, 126);
    }
  }
}

TEST_F(Drawing, InheritsTintAndOpacityAndFollowsZ) {
  const Node parent = scene.rect({.at = {100, 100}, .size = {100, 100}, .color = blue});
  scene.rect({.at = {50, 0}, .size = {40, 40}, .color = green, .z = -1, .parent = parent});
  scene.rect({.at = {-50, 0}, .size = {40, 40}, .color = red, .parent = parent});
  const Node faint = scene.group({.at = {300, 100}});
  faint.set_tint({255, 128, 0});
  faint.set_opacity(0.5F);
  scene.rect({.size = {40, 40}, .color = white, .parent = faint}).set_opacity(0.5F);
  const Shot shot{game};
  EXPECT_TRUE(alike(shot.at(140, 100), blue));
  EXPECT_TRUE(alike(shot.at(160, 100), green));
  EXPECT_TRUE(alike(shot.at(60, 100), red));
  EXPECT_TRUE(alike(shot.at(300, 100), {64, 32, 0}));
}

TEST_F(Drawing, ShowsImagesUprightWithNoFringeFromClearPixels) {
  const Scratch folder;
  const auto image = write_image(folder / "a.png", {2, 2, {red, {0, 255, 0, 0}, blue, blue}});
  scene.sprite({.image = image, .at = {100, 100}, .size = Vec2{100, 100}});
  scene.sprite({.image = image,
                .region = Region{0, 1, 2, 1},
                .at = {300, 100},
                .size = Vec2{50, 50},
                .anchor = {0, 0}});
  const Shot shot{game};
  EXPECT_TRUE(alike(shot.at(55, 145), red));
  EXPECT_TRUE(alike(shot.at(100, 145), {125, 0, 0}, 4));
  EXPECT_TRUE(alike(shot.at(145, 55), blue));
  EXPECT_TRUE(alike(shot.at(310, 110), blue));
  EXPECT_TRUE(alike(shot.at(290, 110), black));
  EXPECT_THAT(error_of([&] {
                scene.sprite({.image = image, .region = Region{1, 1, 2, 1}});
              }),
              HasSubstr("is not inside"));
}

TEST_F(Drawing, BatchesShapesTextAndEightTexturesIntoOneCall) {
  const Scratch folder;
  const auto add_sprite = [&](int n) {
    const Color color{static_cast<std::uint8_t>(20 * n), 200, 0};
    scene.sprite({.image = write_image(folder / formatted("{}.png", n), {1, 1, {color}}),
                  .at = {20 + 30 * n, 20},
                  .size = Vec2{20, 20}});
    scene.circle({.at = {200, 200}, .radius = 9});
    scene.line({.points = {{0, 290}, {50, 280}}});
    scene.label({.text = "x", .at = {200, 200}});
  };
  for (int n = 0; n < 7; ++n) add_sprite(n);
  EXPECT_EQ(test.draw_calls(), 1);
  for (int n = 7; n < 12; ++n) add_sprite(n);
  EXPECT_EQ(test.draw_calls(), 2);
  const Shot shot{game};
  for (int n = 0; n < 12; ++n) EXPECT_EQ(shot.at(20 + 30 * n, 20).r, 20 * n);
}

TEST_F(Drawing, CullsWhatIsOffTheScreenAndNothingElse) {
  scene.circle({.at = {-60, 100}, .radius = 50});
  scene.label({.text = "far", .at = {900, 100}});
  scene.line({.points = {{0, 400}, {400, 400}}});
  EXPECT_EQ(test.draw_calls(), 0);
  scene.rect({.at = {-90, 100}, .size = {10, 200}, .rotation = 90, .color = red});
  EXPECT_NEAR(Shot{game}.ink(), 100, 2);
}

TEST_F(Drawing, KeepsTextInItsBoundsAndSharpOnADenseScreen) {
  const Label label =
      scene.label({.text = "Tumble", .at = {200, 150}, .font_size = 30, .color = red});
  const Shot plain{game};
  const Shot dense{game, 1, {1600, 1200}};
  EXPECT_NEAR(dense.ink() / plain.ink(), 16, 0.5);
  EXPECT_TRUE(label.bounds().grown(-10).contains(plain.center()));
  const auto soft = std::count_if(dense.image.pixels.begin(), dense.image.pixels.end(),
                                  [](Color c) { return c.r > 25 && c.r < 230; });
  EXPECT_LT(static_cast<float>(soft), dense.ink() / 4);
}

TEST_F(Drawing, ShowsMotionBetweenTicksButNoStreakForATeleport) {
  const Node dot = scene.circle({.at = {100, 100}, .radius = 10, .color = red});
  std::function<void()> change;
  scene.on_tick([&] { change(); });
  const auto halfway_through = [&](std::function<void()> next) {
    change = std::move(next);
    test.step();
    return Shot{game, 0.5F}.center();
  };
  EXPECT_TRUE(near(halfway_through([&] { dot.set_position({200, 100}); }), {150, 100}, 0.1F));
  EXPECT_TRUE(near(halfway_through([&] { dot.teleport({300, 200}); }), {300, 200}, 0.1F));
  dot.set_visible(false);
  EXPECT_TRUE(near(halfway_through([&] {
                     dot.set_position({50, 50});
                     dot.set_visible(true);
                   }),
                   {50, 50}, 0.1F));
  const Body body = scene.attach(dot, scene.world().circle({.at = {50, 50}, .radius = 10})).body();
  EXPECT_TRUE(near(halfway_through([&] { body.set_velocity({1200, 0}); }), {60, 50}, 0.1F));
  EXPECT_TRUE(near(halfway_through([&] { body.teleport({280, 250}); }), {300, 250}, 0.1F));
}

TEST_F(Drawing, MovesEvenlyAtAnyTimeScale) {
  for (const float scale : {0.3F, 1.5F}) {
    const Node dot =
        scene.circle({.at = {20, 100}, .radius = 10, .color = red, .velocity = {1200, 0}});
    scene.set_time_scale(scale);
    test.step(4);
    float last = Shot{game, 0.25F}.center().x;
    for (int tick = 0; tick < 4; ++tick) {
      test.step();
      const float now = Shot{game, 0.25F}.center().x;
      EXPECT_NEAR(now - std::exchange(last, now), 20 * scale, 0.1F);
    }
    dot.remove();
  }
}

TEST_F(Drawing, ShowsTheWorldThroughEachCameraAndTheHudOnTop) {
  scene.rect({.at = {1000, 0}, .size = {100, 100}, .color = red});
  scene.camera().set_position({1100, 0});
  scene.add_camera(
      {.at = {1000, 0}, .zoom = 0.2F, .viewport = {{300, 200}, {400, 300}}, .background = blue});
  scene.rect({.at = {100, 150}, .size = {10, 10}, .color = green, .parent = scene.hud()});
  const Shot shot{game};
  EXPECT_NEAR(shot.ink(), 10000 - 100 + 400, 5);
  EXPECT_TRUE(alike(shot.at(350, 250), red));
  EXPECT_TRUE(alike(shot.at(310, 250), blue));
  EXPECT_TRUE(alike(shot.at(100, 150), green));
}

TEST_F(Drawing, LetsACanvasDrawInItsOwnSpace) {
  Rect seen;
  scene.canvas({.draw =
                    [&](Pen& pen) {
                      seen = pen.visible();
                      pen.rect({{0, 0}, {20, 10}}, red);
                      pen.line({0, 50}, {100, 50}, 4, red);
                      pen.polygon(std::array<Vec2, 3>{{{0, -50}, {40, -50}, {0, -20}}}, red);
                    },
                .at = {100, 100}});
  EXPECT_NEAR(Shot{game}.ink(), 200 + 400 + 4 * pi + 600, 5);
  EXPECT_EQ(seen, (Rect{{-100, -100}, {300, 200}}));
}

}  // namespace
}  // namespace tumble
