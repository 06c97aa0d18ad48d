#include "support/studio.hpp"

namespace tumble {
namespace {

/// A picture whose lower left quarter is red, with green to its right, blue above and white beyond.
Image quarters(int side) {
  Image image = plain(side, side, white);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const bool is_left = x < side / 2;
      image.at(x, y) = y < side / 2 ? (is_left ? blue : white) : (is_left ? red : green);
    }
  }
  return image;
}

/// A red ring of radii 40 and 20 with a dot of radius 8 in its hole, at `density` pixels to each.
Image ring_and_dot(int density) {
  const int side = 100 * density;
  Image image = plain(side, side, {0, 0, 0, 0});
  for (int i = 0; i < side * side; ++i) {
    const Vec2 at = (Vec2{i % side, i / side} + Vec2{0.5F, 0.5F}) / static_cast<float>(density);
    const float radius = distance(at, {50, 50});
    if (radius < 8 || (radius > 20 && radius < 40)) image.at(i % side, i / side) = red;
  }
  return image;
}

struct DrawnMatter : testing::Test, Studio {
  DrawnMatter() { write("quarters.png", quarters(40)); }

  /// Checks the four colours at `reach` from a point.
  void expect_quarters(Vec2 middle, int reach) {
    const Shot shot{game};
    const auto x = static_cast<int>(middle.x);
    const auto y = static_cast<int>(middle.y);
    EXPECT_TRUE(alike(shot.at(x - reach, y - reach), red));
    EXPECT_TRUE(alike(shot.at(x + reach, y - reach), green));
    EXPECT_TRUE(alike(shot.at(x - reach, y + reach), blue));
    EXPECT_TRUE(alike(shot.at(x + reach, y + reach), white));
  }

  bool is_solid(Vec2 at) { return !scene.world().bodies_at(at).empty(); }

  const std::vector<Vec2> square{{-80, -80}, {80, -80}, {80, 80}, {-80, 80}};
};

TEST_F(DrawnMatter, APolygonStretchesItsImageAndShowsNoneOutside) {
  scene.polygon({.at = {200, 150},
                 .points = {{-80, 0}, {0, -80}, {80, 0}, {0, 80}},
                 .image = "quarters.png"});
  expect_quarters({200, 150}, 30);
  EXPECT_TRUE(alike(Shot{game}.at(260, 210), black));
}

TEST_F(DrawnMatter, ATiledImageRepeatsAtItsOwnSize) {
  scene.polygon({.at = {200, 150}, .points = square, .image = "quarters.png", .tiled = true});
  expect_quarters({220, 170}, 10);
  expect_quarters({140, 90}, 10);
}

TEST_F(DrawnMatter, AnEdgeStripLiesOnlyOnSidesThatFaceUp) {
  scene.polygon({.at = {200, 150},
                 .points = square,
                 .color = red,
                 .edge_width = 12,
                 .edge_color = green,
                 .edge_angle = 45});
  const Shot shot{game};
  EXPECT_TRUE(alike(shot.at(200, 224), green));
  EXPECT_TRUE(alike(shot.at(200, 212), red));
  EXPECT_TRUE(alike(shot.at(124, 150), red));
  EXPECT_TRUE(alike(shot.at(200, 74), red));
}

TEST_F(DrawnMatter, AMeshFollowsItsPoints) {
  const Mesh mesh = scene.mesh({.points = square,
                                .triangles = {0, 1, 2, 0, 2, 3},
                                .image = "quarters.png",
                                .at = {100, 150}});
  expect_quarters({100, 150}, 40);
  std::vector<Vec2> moved = square;
  for (Vec2& point : moved) point = point / 2 + Vec2{200, 0};
  mesh.set_points(moved);
  expect_quarters({300, 150}, 20);
  EXPECT_TRUE(alike(Shot{game}.at(60, 110), black));
  moved.pop_back();
  EXPECT_THROW(mesh.set_points(moved), Error);
  EXPECT_THROW(scene.mesh({.points = square, .triangles = {0, 1, 4}}), Error);
}

TEST_F(DrawnMatter, PiecesKeepTheirPartOfThePicture) {
  const Actor whole = scene.sprite(
      {.image = "quarters.png", .at = {200, 150}, .size = Vec2{160, 160}, .body = dynamic});
  const std::vector<Actor> halves = whole.slice({200, 0}, {200, 300});
  ASSERT_EQ(halves.size(), 2U);
  EXPECT_FALSE(whole.alive());
  expect_quarters({200, 150}, 40);
  for (const Actor& half : halves) half.shatter({.pieces = 9});
  expect_quarters({200, 150}, 40);
  for (const Body& body : scene.world().bodies_in({{0, 0}, {195, 300}})) body.remove();
  EXPECT_TRUE(alike(Shot{game}.at(160, 110), black));
  EXPECT_TRUE(alike(Shot{game}.at(240, 110), green));
}

TEST_F(DrawnMatter, ARestoreMakesASlicedSpriteWholeAgain) {
  const Actor whole = scene.sprite({.image = "quarters.png", .at = {200, 150}, .body = dynamic});
  const physics::Snapshot snapshot = scene.world().snapshot();
  scene.slice({0, 150}, {400, 150}, {.speed = 100});
  test.wait(1);
  EXPECT_TRUE(alike(Shot{game}.at(190, 140), black));
  scene.world().restore(snapshot);
  test.step();
  EXPECT_TRUE(whole.alive());
  EXPECT_EQ(scene.world().body_count(), 1U);
  expect_quarters({200, 150}, 10);
}

TEST_F(DrawnMatter, ARestoreGivesBackTheChildrenThatPiecesCarriedOff) {
  const Actor whole = scene.rect({.at = {200, 150}, .size = {100, 100}, .body = dynamic});
  const Label label = scene.label({.text = "a", .at = {10, 20}, .parent = whole});
  const physics::Snapshot snapshot = scene.world().snapshot();
  for (const bool piece_is_removed : {false, true}) {
    whole.shatter({.speed = 50});
    test.step(5);
    ASSERT_TRUE(label.alive());
    if (piece_is_removed) label.parent().remove();
    scene.world().restore(snapshot);
    ASSERT_TRUE(label.alive());
    EXPECT_EQ(label.parent(), whole);
    EXPECT_EQ(label.position(), Vec2(10, 20));
  }
}

TEST_F(DrawnMatter, WhatIsRefusedLeavesNoBodyBehind) {
  EXPECT_THROW(scene.terrain({.at = {1e9F, 0}, .points = square}), Error);
  EXPECT_THROW(scene.soft({.at = {1e9F, 0}, .points = square}), Error);
  EXPECT_THROW(scene.soft({.points = square, .image = "none.png"}), InputError);
  EXPECT_THROW(scene.terrain({.points = square, .edge_image = "none.png"}), InputError);
  EXPECT_EQ(scene.world().body_count(), 0U);
}

TEST_F(DrawnMatter, AnOutlineHasThePicturesHolesAndIslands) {
  scene.sprite({.image = write("ring.png", ring_and_dot(1)),
                .at = {200, 150},
                .body = dynamic,
                .shape = "outline"});
  for (int degrees = 0; degrees < 360; degrees += 10) {
    for (const auto& [radius, is_opaque] :
         {std::pair{6, true}, {10, false}, {18, false}, {22, true}, {38, true}, {42, false}}) {
      const Vec2 at =
          Vec2{200, 150} + direction(static_cast<float>(degrees)) * static_cast<float>(radius);
      ASSERT_EQ(is_solid(at), is_opaque) << at;
    }
  }
}

TEST(TracedOutlines, AreTheSameWhicheverDensityTheScreenPicks) {
  std::vector<Outlines> found;
  for (const float scale : {1.0F, 2.0F}) {
    Studio studio{{.screen = Vec2{400, 300} * scale}};
    studio.write("ring.png", ring_and_dot(1));
    studio.write("ring-hd.png", ring_and_dot(2));
    found.push_back(studio.scene.outline("ring.png"));
  }
  EXPECT_EQ(found[0].size(), 3U);
  EXPECT_EQ(found[0], found[1]);
}

TEST_F(DrawnMatter, AnEmptyPictureHasNoOutline) {
  write("clear.png", plain(8, 8, {0, 0, 0, 0}));
  EXPECT_THAT(
      error_of([&] { scene.sprite({.image = "clear.png", .body = dynamic, .shape = "outline"}); }),
      HasSubstr("clear.png"));
}

TEST_F(DrawnMatter, APhysicsEditorFileGivesItsAnchorShapeAndMaterial) {
  write("shapes.plist", R"(<plist><dict><key>bodies</key><dict><key>quarters</key><dict>
      <key>anchorpoint</key><string>{ 0.0,0.0 }</string><key>fixtures</key><array><dict>
      <key>density</key><real>2</real><key>friction</key><real>0.25</real>
      <key>restitution</key><real>0.5</real><key>fixture_type</key><string>POLYGON</string>
      <key>polygons</key><array><array><string>{ 0,0 }</string><string>{ 32,0 }</string>
      <string>{ 0,32 }</string></array></array></dict></array></dict></dict></dict></plist>)");
  const Actor sprite =
      scene.sprite({.image = "quarters.png", .at = {100, 100}, .shape = "shapes.plist"});
  expect_quarters({120, 120}, 10);
  EXPECT_TRUE(is_solid({110, 110}));
  EXPECT_FALSE(is_solid({125, 125}));
  EXPECT_NEAR(sprite.body().mass(), 1, 0.001);
  EXPECT_EQ(sprite.body().friction(), 0.25F);
  EXPECT_EQ(sprite.body().bounce(), 0.5F);
  EXPECT_THAT(
      error_of([&] { scene.sprite({.image = "quarters.png", .shape = "shapes.plist#pear"}); }),
      AllOf(HasSubstr("shapes.plist"), HasSubstr("pear")));
}

TEST_F(DrawnMatter, TerrainShowsWhatIsDugAndFilledAndRestored) {
  const Terrain ground = scene.terrain({.at = {200, 150}, .points = square, .color = red});
  const physics::Snapshot snapshot = scene.world().snapshot();
  // The soft edge adds half a pixel all round.
  EXPECT_NEAR(Shot{game}.ink(), 161 * 161, 10);
  ground.dig({.at = {200, 150}, .radius = 40});
  ground.fill({.at = {340, 150}, .radius = 20});
  EXPECT_NEAR(Shot{game}.ink(), ground.area() + (640 + 377) / 2.0, 10);
  EXPECT_TRUE(alike(Shot{game}.at(200, 150), black));
  EXPECT_TRUE(alike(Shot{game}.at(340, 150), red));
  scene.world().restore(snapshot);
  EXPECT_NEAR(Shot{game}.ink(), 161 * 161, 10);
}

TEST_F(DrawnMatter, GroundThatDropsKeepsItsPicture) {
  const Terrain ground =
      scene.terrain({.at = {200, 150}, .points = square, .drops = true, .image = "quarters.png"});
  const Node stays = scene.circle({.at = {-60, 90}, .radius = 10, .parent = ground});
  const Node goes = scene.circle({.at = {60, 90}, .radius = 10, .parent = ground});
  const auto pieces = ground.dig({.at = {220, 0}, .radius = 4, .to = Vec2{220, 300}});
  ASSERT_EQ(pieces.size(), 1U);
  EXPECT_EQ(stays.parent(), ground);
  EXPECT_EQ(goes.parent(), pieces[0]);
  expect_quarters({200, 150}, 40);
  pieces[0].remove();
  EXPECT_TRUE(alike(Shot{game}.at(240, 110), black));
}

TEST_F(DrawnMatter, ASoftBodysPictureSquashesWithIt) {
  scene.world().set_gravity({0, -980});
  scene.world().rect({{200, 0}, {400, 40}, 0, static_body});
  const SoftBody jelly = scene.soft({.at = {200, 100}, .radius = 60, .stiffness = 0, .color = red});
  test.wait(3);
  EXPECT_LT(jelly.bounds().size().y, 105);
  const Shot shot{game};
  EXPECT_NEAR(shot.ink(), jelly.area(), jelly.area() * 0.04F);
  EXPECT_TRUE(alike(shot.at(200, static_cast<int>(jelly.bounds().max.y) + 3), black));
}

TEST_F(DrawnMatter, APoolIsOneSurfaceThatIsDrawnWhereItsDropsAre) {
  scene.world().set_gravity({0, -980});
  scene.world().chain({.points = {{100, 300}, {100, 50}, {300, 50}, {300, 300}}});
  const Liquid water = scene.liquid({.color = red, .at = {30, 70}});
  const int drops = water.fill({{100, 50}, {200, 210}});
  test.wait(8);
  const Shot shot{game};
  for (int i = 0; i < 180 * 50; ++i) ASSERT_TRUE(alike(shot.at(110 + i % 180, 58 + i / 180), red));
  EXPECT_NEAR(shot.ink(), drops * 64, drops * 64 * 0.1);
}

TEST_F(DrawnMatter, MetaballsLeaveNoTraceOfWhereTheyWere) {
  const Metaballs old = scene.metaballs({.drop_size = 10, .color = red});
  Random random{5};
  for (int frame = 0; frame < 12; ++frame) {
    std::vector<Vec2> points;
    std::vector<Vec2> velocities;
    const float spread = random.range(20, 140);
    for (int i = 0; i < 150; ++i) {
      const float across = random.range(-spread, spread);
      points.emplace_back(200 + across, 150 + random.range(-spread, spread));
      velocities.push_back(direction(random.range(0, 360)) * random.range(0, 900));
    }
    const Metaballs fresh = scene.metaballs({.drop_size = 10, .color = red});
    for (const Metaballs& node : {old, fresh}) node.set_points(points, velocities);
    old.set_visible(false);
    const Shot wanted{game};
    fresh.remove();
    old.set_visible(true);
    EXPECT_GT(wanted.ink(), 1000);
    ASSERT_TRUE(Shot{game}.image.pixels == wanted.image.pixels) << "frame " << frame;
  }
}

// The field (1 - d²/14²)² passes 0.72 at 5.45 px, and a streak's 0.8 of that at 3.17 px.
TEST_F(DrawnMatter, ALoneDropIsRoundUntilItsSpeedDrawsItOut) {
  const Metaballs node =
      scene.metaballs({.drop_size = 10, .color = red, .at = {200, 150}, .scale = 3});
  node.set_points(std::array{Vec2{}});
  // The grid's cells of 3.3 px cut the circle to a polygon inside it.
  EXPECT_NEAR(Shot{game}.ink() / 9 / (3.14F * 5.45F * 5.45F), 0.88F, 0.12F);
  node.set_points(std::array{Vec2{}}, std::array{Vec2{2000, 0}});
  const Shot streak{game};
  EXPECT_NEAR(streak.ink() / 9, 3.17F * (2 * 50 + 3.14F * 3.17F), 50);
  EXPECT_LT(distance(streak.center(), {200 - 3 * 25, 150}), 2);
}

}  // namespace
}  // namespace tumble
