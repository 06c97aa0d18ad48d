// The arcade as a new player finds it, by touch.
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>

#include "app/game_state.hpp"
#include "arcade/tests/editing.hpp"
#include "support/listening.hpp"
#include "support/picture.hpp"

namespace tumble {
namespace {

struct Phone : Editing {
  using Editing::Editing;

  Vec2 on_screen(Vec2 world) { return test.scene().camera().world_to_screen(world); }
  void draw(Vec2 from, Vec2 to, int steps) {
    test.press(on_screen(from), 1);
    for (int i = 1; i <= steps; ++i)
      test.move(on_screen(lerp(from, to, static_cast<float>(i) / static_cast<float>(steps))), 1);
    test.release(on_screen(to), 1);
  }
  bool reaches_phase(const char* wanted) {
    return reaches([&] { return phase() == wanted; });
  }
  bool shows(const char* tag) {
    return reaches([&] { return test.scene().find(tag).alive(); }, 40'000);
  }
  /// Returns the first label with these words in it.
  Node label(const std::string& words) {
    std::vector<Node> left{test.scene().root(), test.scene().hud()};
    for (std::size_t i = 0; i < left.size(); ++i) {
      if (const auto found = left[i].as<Label>();
          found && found->text().find(words) != std::string::npos)
        return left[i];
      for (const Node& child : left[i].children()) left.push_back(child);
    }
    return {};
  }
};

std::string link_to(const std::string& path, const std::string& title) {
  const Rules& rules = rules_of(path.substr(6, path.find('/', 6) - 6));
  Level level = read_level(platform::read_file(path, 1U << 20U), path, rules);
  level.title = title;
  return write_link(level, rules, "");
}

TEST(Phone, HasItsButtonsAtTheEdgesAndTheLevelAsLargeAsFits) {
  Phone a{{"chick"}};
  EXPECT_LT(a.game.safe_area().max.y - a.place_of("retry").y, 60);
  EXPECT_TRUE(near(a.on_screen({750, 0}), {750, a.game.safe_area().min.y}, 0.5F));
  a.test.resize({844, 390});
  a.test.step();
  const Rect safe = a.game.safe_area();
  EXPECT_LT(distance(a.place_of("retry"), safe.max), 90);
  EXPECT_NEAR(a.on_screen({0, 1275}).y - a.on_screen({}).y, safe.size().y, 0.5F);
  EXPECT_GE(a.test.scene().find("retry").bounds().size().x * 390 / safe.size().y, 44);
}

TEST(Phone, ShowsTheKeysOnlyOnceOneIsPressed) {
  InArcade a{
      {.arguments = {"rope"}, .screen = Vec2{1024, 768}, .preferences = {.is_touch_screen = true}}};
  EXPECT_FALSE(a.test.scene().find("keys").visible());
  a.test.tap(Key::q);
  EXPECT_TRUE(a.test.scene().find("keys").visible());
}

TEST(Phone, ATapOnRewindTakesBackTheLosingMove) {
  Phone a{{"--level", "games/rope/levels/02-swing-across.json"}};
  a.test.wait(2);
  a.draw({0, 1000}, {750, 1000}, 1);
  ASSERT_TRUE(a.reaches_phase("lost"));
  a.test.wait(3);
  EXPECT_TRUE(a.label("Rewind: tap").alive());
  a.tap_button("rewind");
  a.test.wait(4);
  EXPECT_EQ(a.phase(), "playing");
  EXPECT_EQ(a.number("moves"), 0);
}

TEST(Phone, AHoldOnRewindStartsFromTheMomentOfTheLoss) {
  Phone a{{"--level", "games/rope/levels/02-swing-across.json"}};
  a.draw({0, 1000}, {750, 1000}, 1);
  ASSERT_TRUE(a.reaches_phase("lost"));
  a.test.wait(3);
  a.test.press(a.place_of("rewind"));
  a.test.step(16);
  a.test.release(a.place_of("rewind"));
  a.test.step(20);
  EXPECT_EQ(a.phase(), "playing");
}

TEST(Phone, ThePenFollowsTheGrassThatAFingerDipsInto) {
  for (const int steps : {12, 40, 100}) {
    for (const float dip : {0.0F, 3.0F, 10.0F}) {
      Phone a{{"chick"}};
      a.draw({140, 456}, {540, 450 - dip}, steps);
      a.test.wait(11);
      EXPECT_EQ(a.phase(), "won") << steps << " steps, " << dip << " deep";
    }
  }
}

TEST(Phone, APuzzleReopensWhereItWasLeft) {
  Phone a{{"rope"}};
  a.use("levels");
  a.use("level 21");
  EXPECT_EQ(Phone({"rope"}, a.saves()).number("level"), 21);
}

TEST(Phone, TheEditorIsStillOpenAfterARestartUnlessItWasLeft) {
  Phone a{{"edit", "rope"}};
  a.use("tool star");
  a.drag({{2, 8}});
  Phone later{{}, a.saves()};
  EXPECT_EQ(later.phase(), "editing");
  EXPECT_EQ(later.number("pieces"), 4);
  later.use("leave");
  EXPECT_EQ(Phone({}, later.saves()).phase(), "home");
}

TEST(Phone, BreakoutOffersEveryLevel) {
  Phone a{{"breakout"}};
  for (const char* tag : {"pause", "Levels", "9"}) {
    ASSERT_TRUE(a.test.scene().find(tag).alive()) << tag;
    a.use(tag);
  }
  EXPECT_EQ(a.number("level"), 9);
  EXPECT_EQ(Phone({"breakout"}, a.saves()).number("level"), 9);
}

TEST(Phone, BreakoutAsksBeforeAnotherLevelCostsTheScore) {
  Phone a{{"breakout", "--autoplay"}};
  ASSERT_TRUE(a.shows("Next level"));
  a.test.step(20);
  a.use("Levels");
  a.use("2");
  EXPECT_EQ(a.number("level"), 1);
  a.use("Go there");
  EXPECT_EQ(a.number("level"), 2);
}

TEST(Phone, EscapeLeavesEveryResultCard) {
  for (const auto& [arguments, card, after] :
       {std::tuple{std::vector<std::string>{"breakout", "--autoplay"}, "Next level", "home"},
        {{"runner"}, "Run again", "home"},
        {{"rope", "--autoplay"}, "onward", "choosing"}}) {
    Phone a{arguments};
    ASSERT_TRUE(a.shows(card));
    a.test.wait(1);
    a.test.tap(Key::escape);
    a.test.step(20);
    EXPECT_EQ(a.phase(), after) << card;
  }
}

TEST(Phone, ANewRunnerWaitsForTheFirstTap) {
  Phone a{{}};
  a.use("runner");
  a.test.wait(10);
  EXPECT_EQ(a.number("distance"), 0);
  EXPECT_EQ(a.label("Tap to jump").parent().opacity(), 1);
  a.test.tap({375, 300});
  a.test.wait(1);
  EXPECT_GT(a.number("distance"), 5);
}

TEST(Phone, ARaceCountsTowardTheBestEver) {
  Phone a{{"runner"}};
  ASSERT_TRUE(a.shows("Race a friend"));
  a.test.wait(1);
  a.use("Race a friend");
  a.use("Copy link");
  Phone other{{a.test.clipboard()}};
  ASSERT_TRUE(other.reaches_phase("received"));
  other.use("play");
  ASSERT_TRUE(other.shows("Run again"));
  EXPECT_EQ(other.game.saved("runner/best").integer(), other.number("distance"));
}

TEST(Phone, APinShowsItsRopesLengthAndEachStepChangesIt) {
  Phone a{{"edit", "rope"}};
  a.drag({{4, 14}});
  EXPECT_FALSE(a.label("3.25").alive());
  a.use("more length");
  EXPECT_TRUE(a.label("3.25").alive());
  EXPECT_THAT(a.pieces(), HasSubstr("3.25"));
  // At its shortest the rope is taut again, wherever the candy is moved.
  a.use("less length");
  EXPECT_THAT(a.pieces(), testing::Not(HasSubstr("length")));
}

TEST(Phone, ATypedLinkHasAButtonToOpenIt) {
  Phone a{{"edit"}};
  a.use("open");
  a.use("link");
  a.test.type("no link");
  ASSERT_TRUE(a.test.scene().find("open typed").alive());
  a.use("open typed");
  EXPECT_THAT(a.game.summary()["problem"].text(), HasSubstr("not a level's link"));
}

TEST(Phone, TheLongestTitleCanBeReadOnEveryScreen) {
  for (const char* path :
       {"games/rope/levels/01-snip.json", "games/breakout/levels/02-short-fuse.json"}) {
    Phone a{{link_to(path, "Title" + std::string(75, 'W'))}};
    ASSERT_TRUE(a.reaches_phase("received"));
    for (const char* next : {"share", "leave", "play", ""}) {
      EXPECT_GE(a.label("Title").bounds().size().y, 30) << path << ", before " << next;
      if (*next) a.use(next);
    }
  }
}

TEST(Phone, ASharedPictureHoldsTheEnemyAndAToastLeavesTheCaptionClear) {
  Phone a{{link_to("games/chick/levels/01-put-a-lid-on-it.json", "Lid")}};
  ASSERT_TRUE(a.reaches_phase("received"));
  a.use("share");
  const Camera camera = *a.test.scene().find("picture camera").as<Camera>();
  const Rect seen = Rect::around(camera.position(), Vec2{400, 320} / camera.zoom());
  EXPECT_TRUE(seen.contains({375, 975}) && seen.contains({337, 300}));
  a.use("Copy link");
  EXPECT_GT(a.test.scene().find("toast").bounds().min.y,
            a.test.scene().find("Send").bounds().max.y);
}

TEST(Phone, BreakoutSaysThatLiftingTheFingerLaunches) {
  InArcade a{{.arguments = {"breakout"}, .preferences = {.is_touch_screen = true}}};
  const auto nodes = a.test.scene().root().children();
  EXPECT_TRUE(std::any_of(nodes.begin(), nodes.end(), [](const Node& node) {
    const auto label = node.as<Label>();
    return label && label->text().ends_with("let go to launch");
  }));
}

TEST(Phone, HomeStandsStillWithLessMotionAndWritesScoresAsTheGameDoes) {
  Phone a{{}, {{"reduced motion", true}, {"breakout/best", Value::List{27710}}}};
  EXPECT_TRUE(a.label("Best 27,710").alive());
  a.test.wait(3);
  const Image before = Shot{a.game}.image;
  for (int i = 0; i < 6; ++i) {
    a.test.step(41);
    EXPECT_TRUE(Shot{a.game}.image.pixels == before.pixels);
  }
}

TEST(Phone, TheFocusRingClearsTheCornersOfACard) {
  Phone a{{}};
  a.test.tap(Key::left);
  const Node card = a.test.scene().find("chick");
  const Node ring = card.children().back();
  // A card's own corners have a radius of 30 or less, and the ring is 10 outside it.
  EXPECT_GT(ring.size().x, card.size().x);
  EXPECT_LE(Tree::of(ring).looks[Tree::index_of(ring)].corner_radius, 30 + 10 + 10);
}

/// Returns the loudest sample of the sound effects in the next ticks.
float loudest(Phone& a, int ticks) {
  Audio::State& sound = GameState::of(a.game).sound;
  sound.audible = true;
  a.game.audio().set_volume(Volume::music, 0);
  listen_to(sound.mixer, 2);
  float most = 0;
  for (int i = 0; i < ticks; ++i) {
    a.test.step();
    sound.update();
    most = std::max(most, peak(listen_to(sound.mixer, 1.0F / 60)));
  }
  return most;
}

float loudest_of(const std::string& pieces, int wait, int ticks) {
  const Scratch folder;
  platform::write_file(
      folder / "a.json",
      R"({"format": 2, "game": "rope", "pieces": [{"type": "mouth", "at": [8, 15]}, )" + pieces +
          "]}");
  Phone a{{"--level", folder / "a.json"}};
  a.test.step(wait);
  return loudest(a, ticks);
}

TEST(Phone, HearsHowHardABlowIsAndWhatRollsOrSwings) {
  const auto drop = [](int row) {
    return formatted(
        R"({{"type": "wall", "at": [0, 0], "size": [9, 1]}}, {{"type": "puff", "at": [0, 1]}}, {{"type": "candy", "at": [3, {}]}})",
        row);
  };
  EXPECT_GT(loudest_of(drop(12), 0, 90), 1.8F * loudest_of(drop(3), 0, 90));
  EXPECT_GT(loudest_of(drop(3), 0, 90), 0.03F);
  EXPECT_EQ(loudest_of(drop(3), 120, 30), 0);
  EXPECT_GT(
      loudest_of(
          R"({"type": "wall", "at": [0, 0], "size": [9, 3], "shape": "ramp"}, {"type": "candy", "at": [0, 3]})",
          40, 30),
      0.03F);
  EXPECT_GT(
      loudest_of(R"({"type": "pin", "at": [4, 12]}, {"type": "candy", "at": [1, 11]})", 0, 60),
      0.03F);
}

}  // namespace
}  // namespace tumble
