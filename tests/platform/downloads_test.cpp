#include <cstdlib>

#include "platform/files.hpp"
#include "platform/sdl/system_requests.hpp"
#include "support/expect.hpp"

namespace tumble {
namespace {

/// Sets a variable of the environment, or with no value unsets it, until this goes.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::optional<std::string>& value) : name_(name) {
    if (const char* old = std::getenv(name)) before_ = old;
    set(value);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { set(before_); }

 private:
  void set(const std::optional<std::string>& value) const {
    value ? setenv(name_, value->c_str(), 1) : unsetenv(name_);
  }

  const char* name_;
  std::optional<std::string> before_;
};

TEST(Downloads, GoToTheFolderThatUserDirsNames) {
  const Scratch home;
  const ScopedVariable own_home{"HOME", home.path};
  const ScopedVariable no_settings{"XDG_CONFIG_HOME", std::nullopt};
  const ScopedVariable no_folder{"XDG_DOWNLOAD_DIR", std::nullopt};
  platform::make_folder(home / ".config");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"XDG_DESKTOP_DIR=\"$HOME/桌面\"\nXDG_DOWNLOAD_DIR=\"$HOME/下载\"\n", "下载"},
      {formatted("XDG_DOWNLOAD_DIR=\"/old\"\n XDG_DOWNLOAD_DIR=\"{}/a \\\"b\\$\"\r\n", home.path),
       "a \"b$"},
      {"XDG_DOWNLOAD_DIR=\"$HOME/\"", ""},
      {"#XDG_DOWNLOAD_DIR=\"$HOME/no\"\nXDG_DOWNLOAD_DIR=\"relative\"", "Downloads"}};
  for (const auto& [settings, folder] : cases) {
    platform::write_file(home / ".config/user-dirs.dirs", settings);
    platform::carry_out({platform::SystemRequest::download, "level", "a.json"});
    EXPECT_TRUE(platform::exists(home / folder + "/a.json")) << settings;
  }
}

}  // namespace
}  // namespace tumble
