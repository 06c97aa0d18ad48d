#include "editing.hpp"

namespace tumble {
namespace {

void choose_in_settings(Editing& a, const char* choice) {
  a.use("settings");
  a.use("Move your progress");
  a.use(choice);
}

TEST(Progress, GoesToAnotherDeviceInOneFileAndTheBetterOfEachResultIsKept) {
  Editing maker{{"edit", "rope"}};
  maker.use("tool star");
  maker.drag({{4, 7}});
  maker.use("leave");
  Value saves = maker.saves();
  ASSERT_FALSE(maker.draft().is_null());
  saves["rope/stars/a"] = 3;
  saves["rope/stars/b"] = 1;
  saves["volume/music"] = 1;
  saves["breakout/best"] = Value::List{900, 300};
  saves["runner/ghost/own"] = {{"seed", 1}, {"distance", 70}};
  Editing old{{}, saves};
  choose_in_settings(old, "Save a file");

  Editing fresh{{},
                {{"rope/stars/a", 1},
                 {"rope/stars/b", 2},
                 {"volume/music", 0.25},
                 {"breakout/best", Value::List{500, 300}},
                 {"runner/ghost/own", {{"seed", 2}, {"distance", 20}}}}};
  for (int times = 0; times < 2; ++times) {
    fresh.test.open_link(old.test.clipboard());
    fresh.test.step(40);
    EXPECT_EQ(fresh.phase(), "settings");
    EXPECT_EQ(fresh.game.saved_keys().size(), old.game.saved_keys().size());
  }
  EXPECT_EQ(fresh.draft(), maker.draft());
  EXPECT_EQ(fresh.game.saved("rope/stars/a"), 3);
  EXPECT_EQ(fresh.game.saved("rope/stars/b"), 2);
  EXPECT_EQ(fresh.game.saved("volume/music"), 0.25);
  EXPECT_EQ(to_json(fresh.game.saved("breakout/best")), to_json(Value::List{900, 500, 300}));
  EXPECT_EQ(fresh.game.saved("runner/ghost/own")["distance"], 70);
}

TEST(Progress, KeepsBothVersionsOfALevelThatWasChangedOnTwoDevices) {
  Editing maker{{"edit", "rope"}};
  maker.use("tool star");
  maker.drag({{4, 7}});
  Editing other{{}, maker.saves()};
  maker.drag({{4, 5}});
  other.test.open_link(maker.game.export_saves());
  other.test.step(40);
  EXPECT_EQ(other.game.saved_keys("workshop/levels/").size(), 2);
}

}  // namespace
}  // namespace tumble
