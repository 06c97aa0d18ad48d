// Visits every screen at each size, in each language. With TUMBLE_PICTURES set to a folder, it
// leaves a picture of each there.
#include <tumble/levels/level_file.hpp>

#include "app/game_state.hpp"
#include "arcade/tests/editing.hpp"
#include "breakout/rules/level_set.hpp"
#include "chick/rules/levels.hpp"
#include "nodes/draw_effects.hpp"
#include "nodes/label_text.hpp"
#include "platform/files.hpp"
#include "rope/rules/levels.hpp"

namespace tumble {
namespace {

/// These stay as they are in Chinese.
const std::set<std::string> names{"English", "Esc", "Del", "Ctrl+Z", "Ctrl+Y"};

bool has_word(const std::string& text) {
  return std::adjacent_find(text.begin(), text.end(), [](unsigned char a, unsigned char b) {
           return std::isalpha(a) && std::islower(b);
         }) != text.end();
}

struct Tour : InArcade {
  Tour(const std::vector<std::string>& arguments, Vec2 size, const std::string& language,
       const Value& saves = {})
      : InArcade({.arguments = arguments,
                  .screen = size,
                  .saves = saves,
                  .today = 20812,
                  .preferences = {.language = language,
                                  .has_full_screen = true,
                                  .is_touch_screen = size.x < 1500}}),
        screen(size),
        ending(formatted("-{}-{}x{}.png", language, size.x, size.y)) {}

  void use(const char* tag) {
    test.step(20);
    tap_button(tag);
    test.step(20);
  }
  void await(const char* tag) {
    for (int i = 0; i < 20000 && !test.scene().find(tag).alive(); ++i) test.step();
    test.step(25);
  }

  void see(const std::string& name) {
    SCOPED_TRACE(name + ending);
    test.step(40);
    check(test.scene().root(), false);
    check(test.scene().hud(), true);
    if (const char* folder = std::getenv("TUMBLE_PICTURES"))
      test.screenshot(formatted("{}/{}{}", folder, name, ending));
  }

  void check(const Node& node, bool must_show) {
    if (!node.visible() || node.opacity() == 0) return;
    // On a phone, every button suits a finger.
    const Vec2 points = node.bounds().size() * (screen.y / game.visible().size().y);
    const bool is_phone = std::min(screen.x, screen.y) == 390;
    if (is_phone && node.as<Button>()) {
      EXPECT_GE(std::min(points.x, points.y), 40) << node.tag() << " is too small";
    }
    EXPECT_FALSE(node.tag() == "keys" && game.preferences().is_touch_screen);
    if (node.as<Label>()) {
      const auto& label = drawable_of<LabelText>(node);
      const std::string shown = game.translate(label.text);
      const bool is_passed_over = shown == label.text && !label.is_verbatim && has_word(shown);
      if (game.preferences().language == "zh" && !names.contains(shown)) {
        EXPECT_FALSE(is_passed_over) << shown << " has no translation";
      }
      const Rect safe = game.safe_area();
      const Rect box = node.bounds();
      if (must_show && !shown.empty()) {
        EXPECT_TRUE(safe.contains(box.min) && safe.contains(box.max)) << shown << " is cut off";
        EXPECT_TRUE(!is_phone || points.y >= 12) << shown << " is " << points.y << " high";
      }
    }
    const auto* effects = Tree::find<DrawEffects>(node);
    const bool scrolls = effects && effects->clips;
    for (const Node& child : node.children()) check(child, must_show && !scrolls);
  }

  Vec2 screen;
  std::string ending;
};

void see_menus(Tour t) {
  t.see("home");
  t.use("settings");
  t.see("settings");
  t.use("Done");
  t.use("levels");
  t.see("no-levels");
  t.use("open");
  t.see("open");
  t.test.tap(Key::escape);
  t.use("new");
  t.see("new-level");
  t.use("start 1");
  t.see("editor");
  t.use("share");
  t.see("win-it-first");
  t.test.tap(Key::escape);
  t.use("about");
  t.see("about");
  const Value stored = parse_json(platform::read_file("tests/stored/links-1.json", 1U << 20U), "");
  const std::string link = stored.list()[0]["link"].text();
  t.test.open_link(link);
  t.await("badge");
  t.see("received");
  t.use("share");
  t.see("share");
  t.use("leave");
  t.use("leave");
  t.see("my-levels");
  t.test.open_link(link.substr(0, link.size() - 9));
  t.see("bad-link");
}

void see_puzzle(const std::string& name, Vec2 size, const std::string& language) {
  Tour t{{name}, size, language};
  t.see(name);
  t.use("levels");
  t.see(name + "-levels");
  if (name == "chick") {
    t.use("aside");
    t.see("pens");
  }
  Tour won{{name, "--autoplay"}, size, language};
  won.await("onward");
  won.see(name + "-won");
}

void see_action_game(const std::string& name, Vec2 size, const std::string& language) {
  Tour t{{name}, size, language};
  t.see(name);
  t.use("pause");
  t.see(name + "-paused");
  t.use("Resume");
  for (int i = 0; i < 30000 && t.game.summary()["outcome"].text() != "lost"; ++i) {
    if (t.phase() == "ready") t.test.tap({375, 100});
    t.test.move({i % 2, 100});
  }
  t.await(name == "runner" ? "Run again" : "Try again");
  t.see(name + "-lost");
  if (name != "runner") return;
  t.use("New course");
  t.see("runner-asks");
}

void see_breakout_levels(Tour t) {
  t.use("pause");
  t.use("Levels");
  t.see("breakout-levels");
}

TEST(Tour, FindsEveryWordOnTheScreenAndInThePlayersLanguage) {
  const std::vector<Vec2> sizes{{844, 390}, {390, 844}, {360, 640}, {1920, 1080}, {1024, 768}};
  for (const Vec2 size : std::span{sizes}.first(std::getenv("TUMBLE_PICTURES") ? 5 : 4)) {
    for (const char* language : {"en", "zh"}) {
      see_menus({{}, size, language});
      for (const char* name : {"rope", "chick", "bath"}) see_puzzle(name, size, language);
      for (const char* name : {"breakout", "runner"}) see_action_game(name, size, language);
      Tour{{"edit", "games/bath/levels/24.json"}, size, language}.see("bath-editor");
      Tour{{"edit", "games/rope/levels/42-glass-ceiling.json"}, size, language}.see("rope-editor");
      see_breakout_levels({{"breakout"}, size, language, {{"breakout/level", 5}}});
    }
  }
}

TEST(Tour, FindsEveryLevelAndPieceNamedInChinese) {
  InArcade a{{.preferences = {"zh"}}};
  const auto check = [&a](const std::string& text) { EXPECT_NE(a.game.translate(text), text); };
  const auto check_name = [&check](std::string name) {
    std::replace(name.begin(), name.end(), '-', ' ');
    check(static_cast<char>(std::toupper(name[0])) + name.substr(1));
  };
  for (const auto& file : std::filesystem::directory_iterator{"games/bath/levels"})
    check(parse_json(platform::read_file(file.path().string(), 1U << 20U), "")["title"].text());
  for (const auto& [game, files] : {std::pair{"rope", rope::level_files()},
                                    {"chick", chick::level_files()},
                                    {"breakout", breakout::level_files()}}) {
    for (const EmbeddedFile& file : files)
      check(parse_json(Bytes{file.bytes}.view(), "")["title"].text());
    for (const FieldType& field : rules_of(game).fields) check_name(field.name);
    for (const PieceType& piece : rules_of(game).pieces) {
      check_name(piece.name);
      for (const FieldType& field : piece.fields) {
        check_name(field.name);
        std::for_each(field.choices.begin(), field.choices.end(), check);
      }
    }
  }
}

}  // namespace
}  // namespace tumble
