#include "gfx/still_frames.hpp"

#include "support/studio.hpp"

namespace tumble {
namespace {

/// Draws a scene through `StillFrames`, and counts what gets through.
struct StillScene : testing::Test, Studio, gfx::Target {
  void clear(Rect /*area*/, Color /*color*/) override { ++steps; }
  void draw(const gfx::DrawCall& call) override {
    ++steps;
    quads += call.quads.size();
  }
  void aim(const gfx::Texture* /*texture*/) override {}

  /// Plays a tick and a frame, and returns whether that was drawn. If so, it must be whole.
  bool draws(bool shows_last = true) {
    test.step();
    steps = 0;
    quads = 0;
    still.begin(*this, shows_last);
    painter.batch.begin(&still, {{}, {400, 300}});
    painter.batch.clear(background);
    draw_tree(GameState::of(game).director.top().tree, painter, {});
    painter.batch.flush();
    const bool is_new = still.end();
    EXPECT_EQ(quads, is_new ? painter.batch.quads_drawn() : 0);
    EXPECT_EQ(steps, is_new ? 1 + painter.batch.draw_calls() : 0);
    return is_new;
  }

  gfx::StillFrames still;
  gfx::Painter painter;
  Color background = blue;
  int steps = 0;
  std::size_t quads = 0;
};

TEST_F(StillScene, IsDrawnOnlyWhenSomethingHasChanged) {
  const Shader shader{"uniform float red; vec4 effect(vec2 uv) { return vec4(red); }", "plain"};
  scene.rect({.at = {50, 50}, .size = {20, 20}}).set_shader(shader);
  const Label label = scene.label({.text = "one", .at = {100, 100}});
  const Node last = scene.circle({.at = {200, 200}, .radius = 9});
  last.set_blend(Blend::add);
  const std::vector<std::function<void()>> changes{[] {},
                                                   [&] {
                                                     last.teleport({200.25F, 200});
                                                   },
                                                   [&] { last.set_blend(Blend::multiply); },
                                                   [&] { last.set_visible(false); },
                                                   [&] { last.set_visible(true); },
                                                   [&] { label.set_text("two"); },
                                                   [&] { shader.set("red", 0.5F); },
                                                   [&] { background = red; }};
  for (const auto& change : changes) {
    change();
    EXPECT_TRUE(draws()) << &change - changes.data();
    EXPECT_FALSE(draws()) << &change - changes.data();
  }
  EXPECT_TRUE(draws(false));
}

TEST_F(StillScene, RestsHoweverManyNodesItHas) {
  for (int n = 0; n < 40'000; ++n) scene.rect({.at = {n % 400, n / 400}, .size = {2, 2}});
  for (int frame = 0; frame < 5; ++frame) draws();
  EXPECT_FALSE(draws());
}

TEST_F(StillScene, NeverRestsWithAShaderThatReadsTheTime) {
  scene.rect({.at = {50, 50}, .size = {20, 20}})
      .set_shader(Shader{"vec4 effect(vec2 uv) { return vec4(fract(time)); }", "flicker"});
  draws();
  EXPECT_TRUE(draws());
}

}  // namespace
}  // namespace tumble
