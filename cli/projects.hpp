#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tumble/core/error.hpp>
#include <tumble/data/value.hpp>

#include "platform/system.hpp"

// The commands that work on a game project. Those that return an `int` return the exit status.
namespace tumble::cli {

struct NewDef {
  std::string folder{};
  std::string language = "lua";
  std::string pattern = "blank";
};
/// Runs `tumble new`, which makes a project from a template.
int make_project(const NewDef& def);

/// Runs `tumble run`. `launch` has the arguments after `run`: the project, unless it is the current
/// folder, and then the game's own arguments.
int run_project(platform::Launch launch);

struct TestDef {
  std::string path = ".";
  std::optional<std::string> junit{};
  std::string filter{};
  bool updates = false;
  bool json = false;
};
int test_project(const TestDef& def);

struct PackDef {
  std::string folder = ".";
  std::string target{};
  std::string out{};
  std::string build{};
};
/// Runs `tumble pack`, and returns its report.
Value pack_project(const PackDef& def);
/// Returns the folder with the Lua game player for a platform, and whatever else that platform
/// needs.
std::string runtime_folder(const std::string& platform);

/// An error in building or checking a game, as opposed to bad usage. The tool exits with 1, not 2.
class BuildError : public Error {
 public:
  using Error::Error;
};

/// Whether a folder has a `CMakeLists.txt`, and no `main.lua`.
bool is_cpp_project(const std::string& folder);
/// How to build a C++ project. An empty field means its default: this machine's platform, the
/// folder `build/<platform>` (`build/native` for this machine), and every target.
struct BuildDef {
  std::string platform{};
  std::string place{};
  std::string target{};
};
/// Builds a C++ project with CMake, and returns the build folder.
std::string build_cpp_project(const std::string& folder, const BuildDef& def);
/// These two build a C++ project, and then run the game or its tests.
int run_cpp_project(const std::string& folder, const std::vector<std::string>& arguments);
int test_cpp_project(const TestDef& def);

}  // namespace tumble::cli
