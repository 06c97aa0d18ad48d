#include "app/game_state.hpp"
#include "support/studio.hpp"

namespace tumble {
namespace {

struct Cache : testing::Test, Studio {
  Assets& assets = game.assets();
};

TEST_F(Cache, LoadsAFileOnceHoweverItIsSpelt) {
  write("art/hero.png", plain(10, 20, red));
  for (const char* name :
       {"art/hero.png", "art\\hero.png", "ART/Hero.PNG", "./art/../art/hero.png"}) {
    EXPECT_EQ(scene.sprite({.image = name}).size(), Vec2(10, 20));
  }
  EXPECT_EQ(assets.texture_memory(), 10U * 20 * 4);
}

TEST_F(Cache, FindsANameInAnyScriptsCaseAndEitherFormOfItsAccents) {
  int width = 0;
  for (const auto& [stored, typed] : {std::pair{"cafe\u0301.png", "caf\u00e9.png"},
                                      {"th\u00e9.png", "THE\u0301.png"},
                                      {"Лес/\u0401жик.png", "лес/\u0451жик.png"},
                                      {"\u0415\u0308ль.png", "\u0451ль.png"},
                                      {"ΟΔΟΣ.png", "οδος.png"},
                                      {"Vie\u0323\u0302t.png", "VI\u1ec6T.png"},
                                      {"\u1112\u1161\u11ab.png", "\ud55c.png"},
                                      {"\u304b\u3099.png", "\u304c.png"}}) {
    write(stored, plain(++width, 1, red));
    EXPECT_EQ(scene.sprite({.image = typed}).size(), Vec2(width, 1)) << typed;
  }
  EXPECT_THROW(scene.sprite({.image = "cafe.png"}), InputError);
}

TEST_F(Cache, FindsAnEmbeddedFileOrAFrameByAnySuchName) {
  static const std::string png = encode_png(plain(7, 1, red));
  static const std::vector<unsigned char> bytes{png.begin(), png.end()};
  game.embed(std::array{EmbeddedFile{"\u0415\u0308жик.png", bytes}});
  EXPECT_EQ(scene.sprite({.image = "\u0451жик.png"}).size(), Vec2(7, 1));
  write("a.png", plain(9, 1, red));
  write("a.json", R"({"frames": {"Cafe\u03011.png": {"frame": {"x": 0, "y": 0, "w": 4, "h": 1}}},
      "meta": {"frameTags": [{"name": "Walk", "from": 0, "to": 0}]}})");
  EXPECT_EQ(scene.sprite({.image = "a.json#caf\u00e91"}).size(), Vec2(4, 1));
  EXPECT_EQ(assets.frames("a.json#caf\u00e9"), assets.frames("a.json"));
  EXPECT_EQ(assets.frames("a.json#walk"), assets.frames("a.json"));
}

TEST_F(Cache, LooksInTheAssetsFolderAfterTheGamesOwn) {
  write("both.png", plain(1, 1, red));
  write("assets/both.png", plain(2, 1, red));
  write("assets/ui/a.png", plain(3, 1, red));
  write("assets/hd/b.png", plain(8, 2, red));
  write("assets/c.json", R"({"frames": {"x": {"frame": {"x": 0, "y": 0, "w": 2, "h": 1}}},
      "meta": {"image": "both.png"}})");
  write("assets/ui/tumble-atlas.png", plain(5, 1, red));
  write("assets/ui/tumble-atlas.json",
        R"({"frames": {"d.png": {"frame": {"x": 0, "y": 0, "w": 5, "h": 1}}}})");
  for (const auto& [name, width] : {std::pair{"both.png", 1},
                                    {"assets/both.png", 2},
                                    {"ui/a.png", 3},
                                    {"b.png", 4},
                                    {"c.json#x", 2},
                                    {"ui/D.png", 5}})
    EXPECT_EQ(scene.sprite({.image = name}).size(), Vec2(width, 1)) << name;
}

TEST_F(Cache, PlaysAndUnloadsASoundThatWasLoadedFromTheAssetsFolder) {
  write("assets/pop.wav", platform::read_file("tests/audio/tones/tone.wav", 1 << 20));
  assets.load("pop.wav");
  game.audio().play("pop.wav");
  const auto& effects = GameState::of(game).sound.effects;
  EXPECT_EQ(effects.at("pop.wav"), effects.at("assets/pop.wav"));
  assets.unload("pop.wav");
  EXPECT_TRUE(effects.empty());
}

TEST_F(Cache, SaysWhatAMissingFileMayHaveMeant) {
  write("assets/art/hero.png", plain(1, 1, red));
  const auto refusal = [this](const char* name) {
    return error_of<InputError>([&] { assets.load(name); });
  };
  EXPECT_THAT(refusal("hero.png"), HasSubstr(R"(did you mean "assets/art/hero.png"?)"));
  EXPECT_THAT(refusal("art/herro.png"), HasSubstr(R"(did you mean "art/hero.png"?)"));
}

TEST_F(Cache, FreesOnRequestAllButWhatANodeShows) {
  const Sprite shown = scene.sprite({.image = write("a.png", plain(10, 10, red)), .at = {50, 50}});
  scene.sprite({.image = write("b.png", plain(20, 10, green))}).remove();
  write("c.png", plain(30, 10, blue));
  assets.load(write("c.json", R"({"frames": {"x": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}})"));
  EXPECT_EQ(assets.texture_memory(), 2400U);
  assets.unload("c.json");
  EXPECT_EQ(assets.texture_memory(), 1200U);
  assets.unload_all();
  EXPECT_EQ(assets.texture_memory(), 400U);
  EXPECT_EQ(Shot{game}.at(50, 50), red);
  shown.remove();
  assets.unload("a.png");
  EXPECT_EQ(assets.texture_memory(), 0U);
  write("a.png", plain(5, 5, red));
  EXPECT_EQ(scene.sprite({.image = "a.png"}).size(), Vec2(5, 5));
}

TEST_F(Cache, HalvesMemoryWithSmallFormatsAndDithersToTheTrueColour) {
  // Halfway between two of the sixteen levels.
  const Color between{111, 0, 0};
  scene.sprite({.image = write("a.png", plain(400, 300, between)), .at = {200, 150}});
  const std::size_t full = assets.texture_memory();
  for (const PixelFormat format : {PixelFormat::rgba4444, PixelFormat::rgb565}) {
    assets.load("a.png", TextureDef{format});
    const Shot shot{game};
    EXPECT_EQ(assets.texture_memory() * 2, full);
    EXPECT_NEAR(shot.ink() * 255 / (400 * 300), 111, 1);
    EXPECT_NE(shot.image.pixels, plain(400, 300, shot.at(0, 0)).pixels);
  }
}

TEST(Densities, PickTheSmallestVariantThatIsSharpOnTheScreen) {
  for (const auto& [scale, wanted] : {std::pair{0.5F, red},
                                      {1.1F, red},
                                      {1.5F, green},
                                      {2.0F, green},
                                      {3.0F, blue},
                                      {9.0F, blue}}) {
    Studio studio{{.screen = Vec2{400, 300} * scale}};
    studio.write("sd/a.png", plain(10, 10, red));
    studio.write("a-hd.png", plain(20, 20, green));
    studio.write("xhd/a.png", plain(40, 40, blue));
    EXPECT_EQ(studio.scene.sprite({.image = "a.png", .at = {50, 50}}).size(), Vec2(10, 10));
    EXPECT_EQ(Shot{studio.game}.at(50, 50), wanted) << scale;
  }
}

struct Preloading : Cache {
  /// A frame as a live run has it, by this clock.
  std::vector<Input> frame(const Jobs::Clock& clock) {
    std::vector<Input> inputs;
    director.top().jobs.work(clock, inputs);
    director.tick(inputs);
    return inputs;
  }

  Director& director = GameState::of(game).director;
};

TEST_F(Preloading, OfTwoHundredImagesKeepsEachFrameWithinItsBudgetAndOneImage) {
  // By this clock a byte of texture takes a microsecond, so an image takes from 0.4 to 2.8 ms.
  const auto clock = [this] { return static_cast<double>(assets.texture_memory()) / 1e6; };
  PreloadDef def{.budget = 0.004F};
  for (int i = 0; i < 200; ++i)
    def.assets.push_back(write(formatted("{}.png", i), plain(10, 10 + i % 7 * 10, red)));
  std::vector<float> progress;
  int done = 0;
  def.on_progress = [&](float share) { progress.push_back(share); };
  def.on_done = [&] { ++done; };
  for (const Connection job = scene.preload(def); job.active();) {
    const double start = clock();
    frame(clock);
    EXPECT_LE(clock() - start, 0.004 + 0.0028);
    EXPECT_TRUE(done == 1 || clock() - start >= 0.00399);
  }
  EXPECT_EQ(assets.texture_memory(), 317'600U);
  EXPECT_EQ(done, 1);
  EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()));
  EXPECT_EQ(progress.back(), 1);
}

TEST_F(Preloading, NamesAMissingFile) {
  scene.preload({.assets = {"lost.png"}});
  EXPECT_THAT(error_of<InputError>([&] { test.step(); }), HasSubstr("lost.png: no such asset"));
  EXPECT_EQ(game.ticks(), 1);  // Within a tick, which a recording has.
}

TEST_F(Preloading, JobsReplayExactlyWhateverTheClockDid) {
  const auto add_job = [](Playing& playing) {
    playing.scene.job(
        {.step =
             [&playing, steps = 0.0F]() mutable {
               return playing.game.random().range(0, 0.001F) + ++steps / 50;
             },
         .on_progress = [&playing](float share) { playing.game.state()["seen"].push(share); }});
  };
  add_job(*this);
  Replay recording{.start = {.view = Input::areas({{}, {1, 1}}, {{}, {1, 1}})}};
  Random jitter{3};
  double now = 0;
  for (int tick = 1; tick <= 30; ++tick) {
    for (const Input& input : frame([&] { return now += jitter.range(0, 0.002F); }))
      recording.inputs.push_back({tick, input});
  }
  ASSERT_GT(recording.inputs.size(), 5U);

  Playing again;
  add_job(again);
  for (const auto& [tick, input] : read_replay(write_replay(recording), "a.json").inputs)
    GameState::of(again.game).director.tick({&input, 1});
  again.test.step(30 - static_cast<int>(again.game.ticks()));
  EXPECT_EQ(again.test.hash(), test.hash());
}

TEST_F(Preloading, AJobsUnclockedStepsCountOnlyWithoutTheClock) {
  int steps = 0;
  scene.job({.step = [&] { return static_cast<float>(++steps) / 100; }, .unclocked_steps = 7});
  test.step(2);
  EXPECT_EQ(steps, 14);
  double now = 0;
  frame([&] { return now += 1; });
  EXPECT_EQ(steps, 15);
  frame([] { return 0.0; });
  EXPECT_EQ(steps, 100);
  EXPECT_THROW(scene.job({.step = [] { return 1.0F; }, .unclocked_steps = 0}), Error);
}

TEST_F(Preloading, AJobThatIsCancelledTakesNoMoreSteps) {
  int steps = 0;
  const Connection job = scene.job(
      {.step = [&] { return static_cast<float>(++steps) / 5; }, .on_done = [] { ADD_FAILURE(); }});
  scene.set_paused(true);
  test.step(3);
  job.cancel();
  test.step(5);
  EXPECT_EQ(steps, 3);
}

}  // namespace
}  // namespace tumble
