#include "support/studio.hpp"

namespace tumble {
namespace {

/// Frame n of its atlas is n + 1 pixels wide.
struct Animating : testing::Test, Studio {
  void write_atlas(const std::vector<std::string>& names, const std::vector<int>& milliseconds = {},
                   const Value& meta = Value::Object{}) {
    Value frames;
    for (std::size_t i = 0; i < names.size(); ++i) {
      frames[names[i]] = {{"frame", {{"x", 0}, {"y", 0}, {"w", i + 1}, {"h", 1}}},
                          {"duration", milliseconds.empty() ? 0 : milliseconds[i]}};
    }
    write("a.png", plain(8, 1, red));
    write("a.json", to_json({{"frames", frames}, {"meta", meta}}));
  }

  /// The frame that shows in each tick, until the action ends.
  std::string play(const Action& action) {
    const Sprite sprite = scene.sprite({.image = "a.png"});
    std::string seen;
    for (const Connection running = sprite.run(action); running.active();) {
      test.step();
      seen += std::to_string(static_cast<int>(sprite.size().x) - 1);
    }
    return seen;
  }
};

TEST_F(Animating, ShowsThirtyFramesASecondInNaturalOrder) {
  write_atlas({"run10.png", "run2.png", "run1.png", "sit.png"});
  EXPECT_EQ(play(act::animate("a.json#run")), "221100");
  EXPECT_EQ(play(act::repeat(act::animate("a.json#run", 60), 2)), "210210");
  EXPECT_EQ(play(act::animate_images({"a.json#sit", "a.json#run2.png"}, 20)), "333111");
  EXPECT_THAT(error_of([&] { scene.sprite({.image = "a.json#sat.png"}); }),
              HasSubstr("did you mean \"sit.png\""));
}

TEST_F(Animating, FollowsAsepritesTagsAndDurations) {
  write_atlas(
      {"d", "c", "b", "a"}, {50, 100, 50, 50},
      parse_json(R"({"frameTags": [{"name": "there", "from": 0, "to": 2, "direction": "pingpong"},
      {"name": "back", "from": 2, "to": 3, "direction": "reverse"}]})",
                 ""));
  EXPECT_EQ(play(act::animate("a.json#there")), "000111111222111111");
  EXPECT_EQ(play(act::animate("a.json#back")), "333222");
  EXPECT_THAT(game.assets().frames("a.json"),
              ElementsAre("a.json#d", "a.json#c", "a.json#b", "a.json#a"));
}

TEST_F(Animating, RepeatsAsAsepritesTagsSay) {
  write_atlas({"a", "b", "c"}, {},
              parse_json(R"({"frameTags": [
      {"name": "twice", "from": 0, "to": 2, "direction": "forward", "repeat": "2"},
      {"name": "back", "from": 1, "to": 2, "direction": "reverse", "repeat": "3"},
      {"name": "there", "from": 0, "to": 2, "direction": "pingpong", "repeat": "1"},
      {"name": "thrice", "from": 0, "to": 2, "direction": "pingpong", "repeat": "3"},
      {"name": "dip", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"}]})",
                         ""));
  // In Aseprite, each way of a ping-pong is one repeat.
  for (const auto& [tag, frames] : {std::pair{"twice", "012012"},
                                    {"back", "212121"},
                                    {"there", "012"},
                                    {"thrice", "0121012"},
                                    {"dip", "21012"}})
    EXPECT_EQ(play(act::animate(formatted("a.json#{}", tag), 60)), frames);
}

struct Panels : testing::Test, Studio {};

TEST_F(Panels, StretchTheirMiddlesAndNotTheirBorders) {
  Image image = plain(30, 30, red);
  for (int i = 0; i < 10 * 20; ++i) image.at(4 + i % 20, 8 + i / 20) = green;
  scene.panel({.image = write("a.png", image),
               .slices = {4, 12, 6, 8},
               .at = {200, 150},
               .size = {300, 200}});
  const Shot shot{game};
  EXPECT_NEAR(shot.ink(), 300 * 200 - 290 * 180, 1);
  EXPECT_EQ(shot.at(53, 150), red);
  EXPECT_EQ(shot.at(54, 62), green);
  EXPECT_EQ(shot.at(200, 61), red);
  EXPECT_THAT(error_of([&] {
                scene.panel({.image = "a.png", .slices = {15, 0, 15, 0}});
              }),
              HasSubstr("leave no middle"));
}

TEST(PixelArt, IsEvenAndSharpAtAnyScale) {
  Studio studio;
  Image stripes = plain(21, 4, black);
  for (int i = 0; i < 40; ++i) stripes.at(1 + i % 10 * 2, i / 10) = red;
  studio.game.assets().load(studio.write("a.png", stripes), TextureDef{.smooth = false});
  const Sprite sprite = studio.scene.sprite({.image = "a.png"});
  for (const float scale : {2.5F, 3.0F, 3.3F, 7.75F}) {
    for (const float x : {200.0F, 200.3F}) {
      sprite.set_scale(scale);
      sprite.set_position({x, 150});
      const Shot shot{studio.game};
      // Each stripe's width in ink, and how many of its pixels are not pure.
      std::vector<std::pair<float, int>> found;
      for (int i = 1; i < 400; ++i) {
        const int ink = shot.at(i, 150).r;
        if (ink == 0) continue;
        if (shot.at(i - 1, 150).r == 0) found.emplace_back();
        found.back().first += static_cast<float>(ink) / 255;
        found.back().second += ink < 255 ? 1 : 0;
      }
      ASSERT_EQ(found.size(), 10U);
      for (const auto& [width, blended] : found) {
        EXPECT_NEAR(width, scale, 0.03F) << x;
        EXPECT_LE(blended, scale == 3 ? 0 : 2) << scale << " " << x;
      }
    }
  }
}

/// Red squares of 10 px that never fade.
struct Emitting : testing::Test, Studio {
  Particles add(Emitter emitter, bool attached = false) {
    emitter.start_size = {10};
    emitter.end_color = {};
    return scene.particles({.emitter = emitter,
                            .image = write("a.png", plain(4, 4, red)),
                            .at = {100, 100},
                            .attached = attached});
  }
};

TEST_F(Emitting, ThrowsAParticleAlongAParabola) {
  add({.rate = 0, .life = {2}, .angle = {45}, .speed = {141.42F}, .gravity = {0, -100}}).burst(1);
  test.wait(1);
  EXPECT_TRUE(near(Shot{game}.center(), {200, 150}, 1.5F));
  test.wait(1.05F);
  EXPECT_EQ(Shot{game}.ink(), 0);
}

TEST_F(Emitting, SpiralsInRadiusModeAsParticleDesignerDoes) {
  // Its particles start on the far side of their angle, and close in from maxRadius to minRadius.
  std::string keys;
  for (const auto& [key, value] : {std::pair{"emitterType", 1},
                                   {"maxParticles", 1},
                                   {"particleLifespan", 2},
                                   {"maxRadius", 90},
                                   {"minRadius", 30},
                                   {"rotatePerSecond", 90},
                                   {"startParticleSize", 10},
                                   {"finishParticleSize", -1},
                                   {"startColorRed", 1},
                                   {"startColorAlpha", 1},
                                   {"finishColorRed", 1},
                                   {"finishColorAlpha", 1}}) {
    keys += formatted("<key>{}</key><real>{}</real>", key, value);
  }
  write("fx.png", plain(4, 4, white));
  scene
      .particles(
          {.file = write("fx.plist", "<plist><dict>" + keys + "</dict></plist>"), .at = {100, 100}})
      .burst(1);
  test.wait(1);
  EXPECT_TRUE(near(Shot{game}.center(), {100, 40}, 1));
}

TEST_F(Emitting, MovesAsCocosDoesWhenYCoordFlippedIsNegative) {
  write("fx.png", plain(4, 4, white));
  const auto place_after_a_second = [this](const std::string& name, const char* keys) {
    write(name, formatted(R"({{"maxParticles": 1, "particleLifespan": 2, "startParticleSize": 10,
        "finishParticleSize": -1, "startColorRed": 1, "startColorAlpha": 1, "finishColorRed": 1,
        "finishColorAlpha": 1, "textureFileName": "fx.png", "yCoordFlipped": -1, {}}})",
                          keys));
    const Particles cloud = scene.particles({.file = name, .at = {200, 150}});
    cloud.burst(1);
    test.wait(1);
    const Vec2 place = Shot{game}.center() - Vec2{200, 150};
    cloud.remove();
    return place;
  };
  // Cocos2d-x works out the velocity as usual, and takes it from the position, on both axes.
  EXPECT_TRUE(near(place_after_a_second("a.plist", R"("angle": 0, "speed": 50, "gravityx": 40,
      "gravityy": -100)"),
                   {-70, 50}, 1.5F));
  EXPECT_TRUE(near(place_after_a_second("b.plist", R"("angle": 90, "speed": 100,
      "radialAcceleration": 60)"),
                   {0, -70}, 1.5F));
  // It puts an orbiting one at (-cos, sin) of its angle.
  EXPECT_TRUE(near(place_after_a_second("c.plist", R"("emitterType": 1, "angle": 10,
      "maxRadius": 100, "minRadius": 100, "rotatePerSecond": 20)"),
                   {-86.6F, 50}, 1.5F));
}

TEST_F(Emitting, KeepsItsRateAndLeavesATrailUnlessAttached) {
  const Particles trail = add({.rate = 4, .seconds = 1, .life = {9}, .speed = {0}});
  const Particles carried = add({.rate = 0, .life = {9}, .speed = {0}}, true);
  carried.burst(1, {0, 100});
  for (const Node& node : {trail, carried}) node.set_velocity({100, 0});
  test.wait(2);
  const Shot shot{game};
  EXPECT_FALSE(trail.emitting());
  EXPECT_NEAR(shot.ink(), (4 + 1) * 100, 5);
  EXPECT_EQ(shot.at(150, 100), red);
  EXPECT_EQ(shot.at(300, 200), red);
}

TEST_F(Emitting, KeepsJustTheLivingAsOthersDieAmongThem) {
  const Particles cloud = add({.max_particles = 1000, .rate = 0, .life = {1, 1}, .speed = {0}});
  const auto count = [this] { return Shot{game}.ink() / 100; };
  for (int i = 0; i < 1000; ++i) cloud.burst(1, Vec2{i % 40 * 10 - 95, i / 40 * 10 - 95});
  EXPECT_NEAR(count(), 1000, 1);
  // Their lives are spread evenly over two seconds.
  for (const int left : {750, 500, 250, 0}) {
    test.wait(0.5F);
    EXPECT_NEAR(count(), left, 45);
  }
}

TEST_F(Emitting, TakesNoneOfTheGamesChanceAndCanRemoveItself) {
  const std::uint64_t chance = game.random().state();
  const Particles puff = scene.particles({.emitter = {.seconds = 0.5F}, .remove_when_done = true});
  test.wait(1.4F);
  EXPECT_TRUE(puff.alive());
  test.wait(0.2F);
  EXPECT_FALSE(puff.alive());
  EXPECT_EQ(game.random().state(), chance);
}

}  // namespace
}  // namespace tumble
