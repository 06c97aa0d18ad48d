#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>

#include "app/saves.hpp"
#include "data/compression.hpp"
#include "support/playing.hpp"

namespace tumble {
namespace {

namespace fs = std::filesystem;

struct Saving : testing::Test {
  Saving() { setenv("XDG_DATA_HOME", home.path.c_str(), 1); }
  ~Saving() override { unsetenv("XDG_DATA_HOME"); }

  std::string stored() const { return to_json(Saves{storage}.values()); }

  Scratch home;
  platform::Storage storage{"a-game"};
};

pid_t in_another_process(const std::function<bool()>& work) {
  const pid_t child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  return child;
}

bool succeeds(pid_t child) {
  int status = 1;
  waitpid(child, &status, 0);
  return status == 0;
}

/// A write fails part of the way through, as on a full disk.
void limit_files_to(rlim_t bytes) {
  std::signal(SIGXFSZ, SIG_IGN);
  const rlimit limit{bytes, RLIM_INFINITY};
  setrlimit(RLIMIT_FSIZE, &limit);
}

TEST_F(Saving, KeepsWhatEachOfTwoWindowsSaved) {
  Saves first{storage};
  Saves second{storage};
  first.set("best", 10);
  second.set("name", "雨伞");
  EXPECT_EQ(Saves{storage}.values(), (Value{{"best", 10}, {"name", "雨伞"}}));
}

TEST_F(Saving, CanKeepBothOfTwoWindowsValuesForOneKey) {
  Saves{storage}.set("draft", 1);
  Saves first{storage};
  Saves second{storage};
  first.set("draft", 2, true);
  second.set("draft", 3, true);
  second.set("draft", 4, true);
  EXPECT_THAT(to_json(Saves{storage}.values()),
              testing::MatchesRegex(R"(."draft": 4, "draft-[0-9a-f]*": 2.)"));
}

TEST_F(Saving, MendsWhatAWindowThatTookNoTurnWroteOver) {
  Saves saves{storage};
  storage.write("save.json", R"({"format": 1, "values": {"best": 1, "gone": 1, "mute": 1}})");
  for (const int best : {2, 3}) saves.set("best", best);
  saves.set("gone", {});
  saves.set("mute", 2);
  saves.set("new", 1);
  storage.write("save.json",
                R"({"format": 1, "values": {"best": 2, "gone": 1, "mute": 3, "other": 1}})");
  saves.mend();
  EXPECT_EQ(stored(), R"({"best": 3, "mute": 3, "other": 1, "new": 1})");
}

TEST_F(Saving, LetsTheLaterOfTwoWindowsPutAnOldValueBack) {
  Saves{storage}.set("mute", false);
  Saves first{storage};
  Saves second{storage};
  first.set("mute", true);
  second.set("mute", false);
  for (int round = 0; round < 20; ++round) {
    first.mend();
    second.mend();
  }
  first.mend();
  EXPECT_EQ(stored(), R"({"mute": false})");
}

TEST_F(Saving, OpensFormatOne) {
  storage.write("save.json", R"({"format": 1, "values": {"best": [3, 2]}})");
  EXPECT_EQ(to_json(Saves{storage}.values()), R"({"best": [3, 2]})");
}

TEST_F(Saving, SetsADamagedSaveAside) {
  storage.write("save.json", R"({"format": 1, "val)");
  EXPECT_THAT(warnings_of([&] { Saves{storage}.set("best", 1); }),
              HasSubstr("kept as save.damaged.json"));
  EXPECT_EQ(storage.read("save.damaged.json"), R"({"format": 1, "val)");
  EXPECT_EQ(Saves{storage}.values()["best"].integer(), 1);
}

TEST_F(Saving, NeverOverwritesANewerSave) {
  storage.write("save.json", R"({"format": 2})");
  EXPECT_THAT(warnings_of([&] {
                Saves saves{storage};
                saves.set("best", 1);
                EXPECT_EQ(saves.values()["best"].integer(), 1);
              }),
              HasSubstr("newer version"));
  EXPECT_EQ(storage.read("save.json"), R"({"format": 2})");
}

TEST_F(Saving, GoesBackToTheLastGoodSaveAndKeepsEachDamagedOne) {
  Saves{storage}.set("best", 7);
  for (const char* damaged : {"", "[1]"}) {
    storage.write("save.json", damaged);
    EXPECT_THAT(warnings_of([&] { EXPECT_EQ(stored(), R"({"best": 7})"); }), HasSubstr("kept as"));
    EXPECT_EQ(warnings_of([&] { EXPECT_EQ(stored(), R"({"best": 7})"); }), "");
  }
  EXPECT_EQ(storage.read("save.damaged.json"), "");
  EXPECT_EQ(storage.read(formatted("save.damaged-{:08x}.json", crc32("[1]"))), "[1]");
}

TEST_F(Saving, LosesNothingToTwoHundredKills) {
  Random chance;
  for (int kill_number = 0; kill_number < 200; ++kill_number) {
    std::array<int, 2> ends{};
    ASSERT_EQ(pipe(ends.data()), 0);
    const pid_t child = in_another_process([&] {
      Saves saves{storage};
      for (int count = 1;; ++count) {
        saves.set("draft", Value::List{kill_number, count, std::string(9000, 'a')});
        if (write(ends[1], &count, sizeof count) < 0) return false;
      }
    });
    close(ends[1]);
    int saved = 0;
    ASSERT_GT(read(ends[0], &saved, sizeof saved), 0);
    usleep(static_cast<useconds_t>(chance.integer(0, 3000)));
    kill(child, SIGKILL);
    EXPECT_FALSE(succeeds(child));
    while (read(ends[0], &saved, sizeof saved) > 0) {
    }
    close(ends[0]);
    Value draft;
    ASSERT_EQ(warnings_of([&] { draft = Saves{storage}.values()["draft"]; }), "");
    ASSERT_EQ(draft.list().at(0).integer(), kill_number);
    ASSERT_GE(draft.list().at(1).integer(), saved);
  }
  EXPECT_EQ(std::distance(fs::directory_iterator{storage.place_of("")}, {}), 2);
}

TEST_F(Saving, LosesNothingToWindowsThatSaveAtOnce) {
  std::vector<pid_t> windows;
  for (const char window : {'a', 'b', 'c'}) {
    windows.push_back(in_another_process([&] {
      Saves saves{storage};
      for (int i = 0; i < 40; ++i) saves.set(window + std::to_string(i), i);
      return true;
    }));
  }
  for (const pid_t window : windows) EXPECT_TRUE(succeeds(window));
  EXPECT_EQ(Saves{storage}.values().object().size(), 120U);
}

TEST_F(Saving, KeepsTheOldSaveOnAFullDiskAndCatchesUpOnceThereIsRoom) {
  Saves{storage}.set("best", 7);
  EXPECT_TRUE(succeeds(in_another_process([&] {
    Saves saves{storage};
    limit_files_to(20);
    saves.set("stars", 3);
    const bool is_whole = stored() == R"({"best": 7})";
    limit_files_to(RLIM_INFINITY);
    saves.set("name", "a");
    return is_whole;
  })));
  EXPECT_EQ(Saves{storage}.values(), (Value{{"best", 7}, {"name", "a"}, {"stars", 3}}));
}

TEST_F(Saving, ReadsAReadOnlyFolderAndSaysOnceThatItCannotWrite) {
  Saves{storage}.set("best", 7);
  const std::string folder = storage.place_of("");
  for (const std::string& each : {home.path, home / "tumble", folder})
    fs::permissions(each, fs::perms{0555});
  const std::string said = warnings_of([&] {
    EXPECT_TRUE(succeeds(in_another_process([&] {
      constexpr uid_t nobody = 65534;  // Root may write anywhere.
      if (getuid() == 0 && setuid(nobody) != 0) return false;
      Saves saves{storage};
      for (const int stars : {2, 3}) saves.set("stars", stars);
      return to_json(saves.values()) == R"({"best": 7, "stars": 3})";
    })));
  });
  for (const std::string& each : {home.path, home / "tumble", folder})
    fs::permissions(each, fs::perms{0755});
  EXPECT_THAT(said,
              testing::MatchesRegex("[^\n]*Permission denied; progress is not being saved\n"));
  EXPECT_EQ(stored(), R"({"best": 7})");
}

}  // namespace
}  // namespace tumble
