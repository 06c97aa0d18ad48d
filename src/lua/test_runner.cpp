#include "lua/test_runner.hpp"

#include "core/names.hpp"
#include "lua/bind/bind.hpp"
#include "lua/test_case.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace tumble::lua {
namespace {

using detail::TestCase;
using detail::Vm;

std::string file_name_of(std::string_view text) {
  constexpr std::size_t longest = 100;
  std::string name;
  for (const char c : lowercase(text.substr(0, longest))) {
    const bool is_plain = is_digit(c) || (c >= 'a' && c <= 'z') || c == '_';
    if (is_plain || !name.ends_with('-')) name += is_plain ? c : '-';
  }
  return name;
}

/// Writes a failed test's replay and screenshot, and returns text that says where they are.
std::string leave_evidence(TestCase& test, const std::string& name) {
  if (!test.tester) return "";
  const std::string stem = formatted("{}/{}", test.results, name);
  std::string note;
  try {
    platform::make_folder(test.results);
    test.tester->record(stem + ".json");
    note = formatted("\nreplay: tumble run {} --replay {}.json",
                     tidy_path(test.vm.project.folder + "/" + test.script), stem);
    test.tester->screenshot(stem + ".png");
    return formatted("{}\npicture: {}.png", note, stem);
  } catch (const Error& error) {
    return formatted("{}\nno picture: {:.200}", note, error.what());
  }
}

/// Runs one test and returns its result, or nothing if the filter excludes it.
std::optional<TestResult> run_test(Vm& vm, const std::string& file, std::size_t index,
                                   const TestsDef& def) {
  const auto [name, body] = vm.tests.at(index);
  if (name.find(def.filter) == std::string::npos) return std::nullopt;
  const std::string folder = vm.project.folder;
  TestCase test{vm, tidy_path(formatted("{}/{}screenshots", folder, folder_of(file))),
                tidy_path(folder + "/test-results"), def.updates};
  TestResult result{file, name};
  const double start = platform::seconds_now();
  try {
    const detail::Loan loan{test};
    body.call_while_drawing(detail::pusher_of(loan.held));
    if (test.tester && !test.is_playing)
      test.tester->hash();  // A `game.state` that holds itself fails here.
  } catch (const Error& error) {
    result.failure =
        error.what() +
        leave_evidence(test, file_name_of(formatted("{}-{}-{}", stem_of(file), index + 1, name)));
  }
  result.seconds = platform::seconds_now() - start;
  return result;
}

}  // namespace

void run_tests(const detail::Project& project, const std::string& file, const TestsDef& def) {
  for (std::size_t index = 0, count = 1; index < count; ++index) {
    const Vm::Unique vm = Vm::open(project);
    try {
      vm->run(file);
      count = vm->tests.size();
      if (index >= count) throw Error("{}: it has no tests; add one with tumble.test", file);
    } catch (const detail::ScriptError& error) {
      return def.on_result({file, "loads", error.what()});
    } catch (const InputError&) {
      throw;
    } catch (const Error& error) {
      return def.on_result({file, "loads", error.what()});
    }
    if (const auto result = run_test(*vm, file, index, def)) def.on_result(*result);
  }
}

std::pair<detail::Project, std::string> locate_script(const std::string& path) {
  const std::string tidy = tidy_path(lowercase(path).ends_with(".lua") ? path : path + "/main.lua");
  std::string folder{folder_of(tidy)};
  if (!platform::exists(folder + "main.lua")) {
    constexpr int most_steps = 2;
    std::string above = folder;
    for (int step = 0; step < most_steps && !above.empty() && !above.ends_with("../"); ++step) {
      above = folder_of(above.substr(0, above.size() - 1));
      if (!platform::exists(above + "main.lua")) continue;
      folder = above;
      break;
    }
  }
  const std::string script = tidy.substr(folder.size());
  return {{folder.empty() ? "." : folder}, script};
}

}  // namespace tumble::lua
