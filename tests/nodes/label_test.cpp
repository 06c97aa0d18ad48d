#include "core/utf8.hpp"
#include "support/studio.hpp"

namespace tumble {
namespace {

struct Labels : testing::Test, Studio {
  /// Each line without its spaces, and a `|` between them.
  std::string wrapped(std::string_view text, float ems) {
    gfx::Layout layout;
    gfx::lay_out(*GameState::of(game).cache.font(""), text, 0, ems, layout);
    std::string lines;
    for (std::size_t i = 0; i < layout.glyphs.size(); ++i) {
      if (i > 0 && layout.glyphs[i].at.y != layout.glyphs[i - 1].at.y) lines += '|';
      utf8::append(lines, layout.glyphs[i].character);
    }
    return lines;
  }

  Shot shot_of(LabelDef def) {
    def.at = {200, 150};
    def.color = def.color.value_or(red);
    const Label label = scene.label(def);
    Shot shot{game};
    label.remove();
    return shot;
  }
};

TEST_F(Labels, WrapBetweenWordsAndCutOnlyAWordThatIsTooLong) {
  EXPECT_EQ(wrapped("one two three well-known", 4.5F), "onetwo|three|well-|known");
  EXPECT_EQ(wrapped("mmmmmm", 3), "mmm|mmm");
  EXPECT_EQ(wrapped("a\nb", 0), "a|b");
}

TEST_F(Labels, WrapChineseAnywhereButBeforeAStopOrAfterAnOpeningBracket) {
  EXPECT_EQ(wrapped("一二三四五六", 4), "一二三四|五六");
  EXPECT_EQ(wrapped("一二三四。五", 4), "一二三|四。五");
  EXPECT_EQ(wrapped("一二三「四」！", 4), "一二三|「四」！");
  EXPECT_EQ(wrapped("一二三Tumble四", 5), "一二三|Tumble四");
}

TEST_F(Labels, DrawOtherCharactersFromTheSystemsFontsInOneEm) {
  EXPECT_EQ(scene.label({.text = "雨伞", .at = {-999, 0}, .font_size = 50}).size().x, 100);
  // One stroke, then three, and not the same box twice.
  const float one = shot_of({.text = "一", .font_size = 100}).ink();
  EXPECT_NEAR(shot_of({.text = "三", .font_size = 100}).ink() / one, 2.6, 0.4);
}

TEST_F(Labels, HaveOutlinesOfTheWidthAskedFor) {
  const auto width = [](const Shot& shot) {
    float sum = 0;
    for (int x = 0; x < 400; ++x) sum += static_cast<float>(shot.at(x, 150).r) / 255;
    return sum;
  };
  const float stem = width(shot_of({.text = "l", .font_size = 120}));
  EXPECT_NEAR(width(shot_of({.text = "l", .font_size = 120, .outline = {red, 7}})), stem + 14, 1);
  EXPECT_NEAR(width(shot_of({.text = "l", .font_size = 120, .color = black, .outline = {red, 7}})),
              14, 1.5);
}

TEST_F(Labels, FadeWithTheirOutlinesAsOnePicture) {
  // The outlines of neighbours overlap, and there are more labels than one sheet of layers holds.
  const Node group = scene.group();
  for (int i = 0; i < 21; ++i) {
    scene.label({.text = "Wim",
                 .at = {20 + i % 3 * 170, i / 3 * 50},
                 .font_size = 36,
                 .rotation = static_cast<float>(i % 2) * 5,
                 .color = red,
                 .outline = {blue, 6},
                 .parent = group});
  }
  for (const float scale : {1.0F, 6.0F}) {
    const Vec2 pixels = Vec2{400, 300} * scale;
    group.set_opacity(1);
    const Shot whole{game, 1, pixels};
    group.set_opacity(0.5F);
    const Shot half{game, 1, pixels};
    int wrong = 0;
    for (std::size_t i = 0; i < whole.image.pixels.size(); ++i) {
      const Color full = whole.image.pixels[i];
      const Color faded = half.image.pixels[i];
      wrong += std::abs(full.r - 2 * faded.r) + std::abs(full.b - 2 * faded.b) > 12 ? 1 : 0;
    }
    EXPECT_GT(whole.ink(), 5000 * scale * scale);
    EXPECT_EQ(wrong, 0) << scale;
  }
}

TEST_F(Labels, ShowWhatIsBehindThemAndNotTheirOutlinesThroughAClearColour) {
  scene.set_background(green);
  const auto middle = [this](Color color, Color outline) {
    return shot_of({.text = "l", .font_size = 120, .color = color, .outline = {outline, 7}})
        .at(200, 150);
  };
  EXPECT_TRUE(alike(middle(red.faded(0.5F), blue), {128, 127, 0}));
  EXPECT_TRUE(alike(middle(transparent, blue), green));
  EXPECT_TRUE(alike(middle(red, blue.faded(0.5F)), red));
}

TEST_F(Labels, StaySharpAtAnyScale) {
  const Label label = scene.label({.text = "l", .at = {200, 150}, .font_size = 10, .color = red});
  for (const float scale : {5.0F, 20.0F, 150.0F}) {
    label.set_scale(scale);
    const Shot shot{game};
    int soft = 0;
    for (int x = 0; x < 400; ++x) soft += shot.at(x, 150).r > 12 && shot.at(x, 150).r < 243 ? 1 : 0;
    EXPECT_GT(shot.ink(), 100);
    EXPECT_LE(soft, 4) << scale;
  }
}

TEST_F(Labels, KernAndScaleABitmapFont) {
  write("a.png", plain(8, 8, red));
  write("a.fnt",
        "info size=10\ncommon lineHeight=12 base=10\npage id=0 file=\"a.png\"\n"
        "char id=65 x=0 y=0 width=8 height=8 xadvance=10\nchar id=86 x=0 y=0 width=4 height=8 "
        "xadvance=7\n"
        "kerning first=65 second=86 amount=-2\n");
  EXPECT_NEAR(shot_of({.text = "AV", .font_size = 20, .font = "a.fnt", .color = white}).ink(),
              4 * (64 + 32), 1);
  EXPECT_TRUE(near(scene.label({.text = "AV", .font = "a.fnt"}).size(), {15, 12}));
  EXPECT_TRUE(near(scene.label({.text = "VA\nA", .font = "a.fnt"}).size(), {17, 24}));
}

}  // namespace
}  // namespace tumble
