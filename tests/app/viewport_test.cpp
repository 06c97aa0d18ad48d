#include "support/picture.hpp"

namespace tumble {
namespace {

struct Case {
  Fit fit;
  /// For a design of 400 x 300 on a screen of 1000 x 600.
  Rect visible;
  /// Where the design's point (100, 100) is on that screen.
  Vec2 pixel;
};

const std::array<Case, 7> cases{{{Fit::show_all, {{0, 0}, {400, 300}}, {300, 200}},
                                 {Fit::expand, {{-50, 0}, {450, 300}}, {300, 200}},
                                 {Fit::no_border, {{0, 30}, {400, 270}}, {250, 175}},
                                 {Fit::exact_fit, {{0, 0}, {400, 300}}, {250, 200}},
                                 {Fit::fixed_width, {{0, 0}, {400, 240}}, {250, 250}},
                                 {Fit::fixed_height, {{0, 0}, {500, 300}}, {200, 200}},
                                 {Fit::fill_all, {{0, 0}, {1000, 600}}, {100, 100}}}};

TEST(Fit, DrawsAndPointsAtTheSamePlaceAfterAResize) {
  constexpr Vec2 screen{1000, 600};
  for (const auto& [fit, visible, pixel] : cases) {
    SCOPED_TRACE(static_cast<int>(fit));
    Playing p{{.size = {400, 300}, .fit = fit, .background = "#000000"}};
    int resizes = 0;
    p.scene.on_resize([&] { ++resizes; });
    p.scene.rect({.at = {100, 100}, .size = {4, 4}, .color = red});
    p.test.resize(screen);
    EXPECT_EQ(p.game.visible(), visible);
    EXPECT_EQ(resizes, (visible == Rect{{0, 0}, {400, 300}} ? 0 : 1));

    const Shot shot{p.game, 1, screen};
    const auto x = static_cast<int>(pixel.x);
    const auto y = static_cast<int>(pixel.y);
    EXPECT_TRUE(alike(shot.at(x, y), red));
    EXPECT_TRUE(alike(shot.at(x - 1, y - 1), red));
    EXPECT_TRUE(alike(shot.at(x + 7, y), black));
    EXPECT_EQ(shot.at(50, 500) != black, fit == Fit::show_all);

    const Viewport view = Viewport::fitted(fit, {{}, {400, 300}}, screen);
    const auto input = Input::of({platform::Event::Type::pointer_down, 0, pixel / screen},
                                 view.from_window(screen));
    EXPECT_EQ(input.value().point(1), Vec2(100, 100));
  }
}

TEST(Fit, KeepsTheWholeDesignClearOfANotch) {
  const Rect design{{}, {400, 300}};
  const Rect safe{{0, 0}, {1000, 300}};
  const Viewport expanded = Viewport::fitted(Fit::expand, design, {1000, 400}, safe);
  EXPECT_EQ(expanded.visible, (Rect{{-300, 0}, {700, 400}}));
  EXPECT_EQ(expanded.safe, (Rect{{-300, 0}, {700, 300}}));
  EXPECT_EQ(Viewport::fitted(Fit::show_all, design, {1000, 400}, safe).pixels,
            (Rect{{300, 0}, {700, 300}}));
}

}  // namespace
}  // namespace tumble
