#include "support/studio.hpp"

namespace tumble {
namespace {

struct Looks : testing::Test, Studio {
  Node square(Vec2 at, Color color, const Node& parent = {}) {
    return scene.rect({.at = at, .size = {100, 100}, .color = color, .parent = parent});
  }
  Image read(const std::string& name) const {
    return decode_image(platform::read_file(*this / name, 1 << 20), name);
  }
};

TEST_F(Looks, BlendModesFollowTheirFormulas) {
  scene.set_background({100, 200, 0});
  const Node group = scene.group();
  square({50, 50}, {128, 128, 128}, group);
  for (const auto& [blend, wanted] : {std::pair{Blend::normal, Color{128, 128, 128}},
                                      {Blend::add, {228, 255, 128}},
                                      {Blend::multiply, {50, 100, 0}},
                                      {Blend::screen, {178, 228, 128}}}) {
    group.set_blend(blend);
    const Shot shot{game};
    EXPECT_TRUE(alike(shot.at(50, 50), wanted));
    EXPECT_TRUE(alike(shot.at(150, 50), {100, 200, 0}));
  }
}

TEST_F(Looks, AShaderSeesItsImageUniformsFeaturesAndTheTime) {
  const Shader shader{R"(uniform vec3 ink; uniform int steps; uniform sampler2D other;
      vec4 effect(vec2 uv) {
      #ifdef OTHER
        return texture(other, uv);
      #endif
        return vec4(image(1.0 - uv).r * ink.r, uv.y / float(steps), time, 1.0);
      })"};
  shader.set("ink", Color{200, 0, 0});
  shader.set("steps", 2);
  scene
      .sprite({.image = write("a.png", Image{2, 1, {red, black}}),
               .at = {50, 50},
               .size = Vec2{100, 100}})
      .set_shader(shader);
  square({250, 50}, white);
  test.wait(0.2F);
  EXPECT_TRUE(alike(Shot{game}.at(90, 80), {200, 103, 51}));
  EXPECT_TRUE(alike(Shot{game}.at(10, 20), {0, 26, 51}));
  EXPECT_EQ(Shot{game}.at(250, 50), white);
  shader.set_feature("OTHER", true);
  shader.set_image("other", write("b.png", plain(2, 2, green)));
  EXPECT_EQ(Shot{game}.at(90, 80), green);
}

TEST_F(Looks, ANodesOpacityFadesWhatItsShaderGivesJustOnce) {
  write("a.png", plain(2, 2, red));
  for (const char* result : {"vec4(1.0, 0.0, 0.0, 1.0)", "image(uv)", "step(0.9, image(uv))"}) {
    const Node group = scene.group();
    group.set_shader(Shader{formatted("vec4 effect(vec2 uv) {{ return {}; }}", result)});
    group.set_opacity(0.5F);
    square({50, 50}, red, group);
    square({160, 50}, red, group).set_opacity(0.5F);
    for (int i = 0; i < 40; ++i)
      scene.sprite({.image = "a.png", .at = {i * 10, 150}, .size = Vec2{10, 10}, .parent = group});
    scene.label({.text = "l",
                 .at = {300, 230},
                 .font_size = 120,
                 .color = red,
                 .outline = {red, 4},
                 .parent = group});
    const Shot shot{game};
    EXPECT_TRUE(alike(shot.at(50, 50), {128, 0, 0})) << result;
    EXPECT_TRUE(alike(shot.at(160, 50), {64, 0, 0})) << result;
    EXPECT_TRUE(alike(shot.at(200, 150), {128, 0, 0})) << result;
    EXPECT_TRUE(alike(shot.at(300, 230), {128, 0, 0})) << result;
    group.remove();
  }
}

TEST_F(Looks, AShadersSamplerIsUprightAndRepeats) {
  const Shader shader{
      "uniform sampler2D other; vec4 effect(vec2 uv) { return texture(other, uv * 2.0); }"};
  shader.set_image("other", write("a.png", Image{2, 2, {red, green, blue, white}}));
  game.assets().load("a.png", TextureDef{.smooth = false});
  square({50, 50}, white).set_shader(shader);
  scene.sprite({.image = "a.png", .at = {250, 50}, .size = Vec2{100, 100}});
  const Shot shot{game};
  for (const int start : {0, 50}) {
    EXPECT_EQ(shot.at(start + 12, start + 37), red);
    EXPECT_EQ(shot.at(start + 37, start + 12), white);
  }
  EXPECT_EQ(shot.at(225, 75), red);
  shader.set_repeat("other", false);
  EXPECT_EQ(Shot{game}.at(62, 62), green);
}

TEST_F(Looks, ACamerasImageIsUprightInASamplerToo) {
  square({250, 250}, red);
  scene.add_camera(
      {.at = {250, 200}, .viewport = {{}, {100, 100}}, .background = blue, .image = "view"});
  const Shader shader{
      "uniform sampler2D other; vec4 effect(vec2 uv) { return texture(other, uv * 2.0); }"};
  shader.set_image("other", "view");
  square({50, 50}, white).set_shader(shader);
  EXPECT_EQ(Shot{game}.at(25, 12), blue);
  EXPECT_EQ(Shot{game}.at(25, 62), red);
  shader.set_repeat("other", true);
  EXPECT_EQ(Shot{game}.at(25, 62), blue);
}

TEST_F(Looks, AShadersMistakesAreGivenByNameAndLine) {
  const Shader shader =
      game.assets().shader(write("glow.glsl",
                                 "uniform float power;\r\nvec4 effect(vec2 uv) {\r\n#ifdef BAD\r\n "
                                 " return colour;\r\n#endif\r\n  return vec4(power); }"));
  EXPECT_THAT(error_of([&] { shader.set("powr", 1); }), HasSubstr("did you mean \"power\""));
  EXPECT_THAT(error_of([&] { shader.set("power", Vec2{}); }), HasSubstr("is a float"));
  shader.set_feature("BAD", true);
  square({}, red).set_shader(shader);
  EXPECT_THAT(error_of([&] { const Shot shot{game}; }),
              testing::ContainsRegex("^glow.glsl:4: .*colour"));
}

TEST_F(Looks, ClippingKeepsPicturesAndPressesInsideAnyShape) {
  const Node outer = scene.circle({.at = {200, 150}, .radius = 50, .color = transparent});
  const Node inner = scene.group({.size = {40, 60}, .rotation = 30, .parent = outer});
  int presses = 0;
  scene.rect({.size = {900, 900}, .color = red, .parent = inner})
      .on_pointer([&](const Pointer& /*pointer*/) { ++presses; });
  outer.set_clips(true);
  EXPECT_NEAR(Shot{game}.ink(), math::pi * 50 * 50, 15);
  inner.set_clips(true);
  EXPECT_NEAR(Shot{game}.ink(), 40 * 60, 15);
  test.tap({240, 150});
  EXPECT_EQ(presses, 0);
  test.tap({210, 150});
  EXPECT_EQ(presses, 2);
}

TEST_F(Looks, ACameraDrawsOnlyItsLayersOnAnImageThatSpritesShow) {
  square({200, 150}, red);
  const Node hidden = scene.group();
  hidden.set_layers(2);
  square({250, 200}, green, hidden);
  scene.camera().set_layers(1);
  scene.add_camera({.at = {200, 150},
                    .zoom = 0.5F,
                    .viewport = {{}, {100, 100}},
                    .background = blue,
                    .layers = 2,
                    .image = "map"});
  scene.sprite({.image = "map", .at = {50, 50}});
  const Shot shot{game};
  EXPECT_EQ(shot.at(240, 190), red);
  EXPECT_EQ(shot.at(75, 75), green);
  EXPECT_EQ(shot.at(40, 40), blue);
  EXPECT_EQ(shot.at(75, 25), blue);
}

TEST_F(Looks, CaptureSavesTheScreenOrACamerasImageWithItsAlpha) {
  square({50, 250}, red.faded(0.5F));
  scene.add_camera(
      {.at = {100, 200}, .viewport = {{}, {200, 200}}, .image = "part", .resolution = 2});
  game.capture(*this / "screen.png");
  game.capture(*this / "part.png", "part");
  game.capture(*this / "no folder/a.png");
  EXPECT_THAT(warnings_of([&] { test.step(); }), HasSubstr("no folder/a.png"));
  EXPECT_TRUE(alike(read("screen.png").at(50, 50), {128, 0, 0}));
  const Image part = read("part.png");
  EXPECT_EQ(part.width, 400);
  EXPECT_EQ(part.at(100, 100), red.faded(0.5F));
  EXPECT_EQ(part.at(300, 300).a, 0);
}

}  // namespace
}  // namespace tumble
