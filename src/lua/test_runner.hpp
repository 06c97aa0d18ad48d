#pragma once

#include "lua/vm.hpp"

namespace tumble::lua {

struct TestResult {
  std::string file{};
  std::string name{};
  /// The error message, which is empty if the test passed.
  std::string failure{};
  double seconds = 0;
};

struct TestsDef {
  /// Only the tests whose names contain this text are run.
  std::string filter{};
  /// Whether screenshots are stored instead of compared.
  bool updates = false;
  std::function<void(const TestResult&)> on_result{};
};

/// Runs each test in one of a project's files, in a fresh Lua state. A test that fails leaves a
/// replay and a picture in the project's `test-results`.
void run_tests(const detail::Project& project, const std::string& file, const TestsDef& def);

/// Returns the project that a script belongs to, and the script's path within it. The project is
/// the nearest folder with a `main.lua`, up to two levels above, or else the script's own folder. A
/// path to a folder means its `main.lua`.
std::pair<detail::Project, std::string> locate_script(const std::string& path);

}  // namespace tumble::lua
