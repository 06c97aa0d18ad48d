#include <set>

#include <tumble/data/json.hpp>

#include "support/playing.hpp"

namespace tumble {
namespace {

std::string hash_after(const std::function<void(Playing&)>& build) {
  Playing playing;
  build(playing);
  playing.test.step(5);
  return playing.test.hash();
}

TEST(StateHash, IgnoresLooks) {
  EXPECT_EQ(hash_after([](Playing& in) {
              in.scene.label({.text = "Score", .at = {10, 10}});
              in.scene.circle({.radius = 5, .body = dynamic});
            }),
            hash_after([](Playing& in) {
              in.scene.rect({.size = {9, 9}, .spin = 30});
              in.scene.circle({.radius = 5, .color = "#ff0000", .body = dynamic, .opacity = 0.5F});
              in.scene.label({.text = "Points", .at = {90, 10}});
              in.scene.camera().set_zoom(2);
            }));
}

TEST(StateHash, CoversBodiesChanceStateProbesAndWhatAGameAdds) {
  const std::set<std::string> hashes{
      hash_after([](Playing& /*in*/) {}),
      hash_after([](Playing& in) { in.scene.circle({.radius = 5, .body = dynamic}); }),
      hash_after([](Playing& in) {
        in.scene.circle({.at = {0.01, 0}, .radius = 5, .body = dynamic});
      }),
      hash_after([](Playing& in) { in.game.random().bits(); }),
      hash_after([](Playing& in) { in.game.state()["score"] = 1; }),
      hash_after([](Playing& in) { in.game.probes()["score"] = 2; }),
      hash_after([](Playing& in) { in.scene.add_to_hash([] { return 1U; }); }),
      hash_after([](Playing& in) { in.scene.add_to_hash([] { return 2U; }); })};
  EXPECT_EQ(hashes.size(), 8U);
}

TEST(Probes, ShowInTheSummaryUnderTheGamesOwnStateAndLeaveThatAlone) {
  Playing in;
  in.game.state()["score"] = 1;
  in.game.probes() = {{"score", 2}, {"phase", "won"}};
  EXPECT_EQ(to_json(in.game.summary()), to_json({{"score", 1}, {"phase", "won"}}));
  EXPECT_EQ(to_json(in.game.state()), to_json({{"score", 1}}));
}

TEST(SceneArguments, ReachTheNewSceneAndTheLatestOfATickCount) {
  struct Chosen {
    int number;
  };
  Playing in;
  std::vector<int> entered;
  in.game.scene("level",
                [&](Scene& scene) { entered.push_back(scene.arguments<Chosen>().number); });
  in.game.go("level", Chosen{2});
  in.game.go("level", Chosen{3}, {Transition::fade});
  in.test.step();
  in.game.push("level", Chosen{4});
  in.test.step();
  in.game.pop();
  in.test.step();
  EXPECT_EQ(entered, (std::vector{3, 4}));
  EXPECT_EQ(in.game.top_scene()->arguments<Chosen>().number, 3);
  in.game.go("level", 5);
  EXPECT_THAT(error_of([&] { in.test.step(); }),
              HasSubstr("scene \"level\" was not given arguments"));
}

TEST(SystemRequests, GoOutAndComeBackThroughThePublicCalls) {
  Playing in;
  std::vector<std::string> heard;
  in.game.on_link([&](const std::string& text) { heard.push_back(text); });
  in.game.copy("one");
  in.game.paste();
  in.test.step();
  in.game.download("a.txt", "two");
  in.game.pick_file();
  in.test.step();
  EXPECT_EQ(heard, (std::vector<std::string>{"one", "two"}));
}

}  // namespace
}  // namespace tumble
