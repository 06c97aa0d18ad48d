#include <cstdio>

#include <tumble/data/json.hpp>

#include "app/outputs.hpp"
#include "cli/files.hpp"
#include "cli/fill_in.hpp"
#include "cli/pack/file_kinds.hpp"
#include "cli/pack/file_references.hpp"
#include "cli/pack/pack.hpp"
#include "cli/projects.hpp"
#include "core/names.hpp"
#include "lua/test_runner.hpp"
#include "platform/files.hpp"

namespace tumble::cli {
namespace {

using lua::TestResult;

std::vector<std::string> test_files(const std::string& path) {
  if (!platform::exists(path)) throw InputError("{}: there is no such file or folder", path);
  if (lowercase(path).ends_with(".lua")) return {path};
  std::vector<std::string> files;
  const auto names = list_files(path, [&path](const std::string& each) {
    return each == "dist" || platform::exists(formatted("{}/{}/{}", path, each, pack_list));
  });
  FileReferences mentions;
  for (const std::string& name : names) {
    if (name.ends_with(".lua")) mentions.read(read_whole(formatted("{}/{}", path, name)), name);
  }
  for (const std::string& name : names) {
    const std::string file = formatted("{}/{}", path, name);
    if (!name.ends_with("_test.lua")) continue;
    // A module such as `hit_test.lua` is required by a script, and declares no test.
    if (!mentions.open_parts(name) || declares_tests(file)) files.push_back(file);
  }
  if (files.empty())
    throw InputError("{}: it has no tests, which are files named *_test.lua", path);
  return files;
}

std::string junit_of(const std::vector<TestResult>& results, std::size_t failed) {
  std::string xml = formatted(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
      "<testsuite name=\"tumble\" tests=\"{}\" failures=\"{}\">\n",
      results.size(), failed);
  for (const auto& [file, name, failure, seconds] : results) {
    xml += formatted(R"(  <testcase classname="{}" name="{}" time="{:.3f}">)", escaped(file),
                     escaped(name), seconds);
    if (!failure.empty())
      xml += formatted(R"(<failure message="{}">{}</failure>)",
                       escaped(failure.substr(0, failure.find('\n'))), escaped(failure));
    xml += "</testcase>\n";
  }
  return xml + "</testsuite>\n</testsuites>\n";
}

/// Whether a report is from `junit_of`, or for a C++ project from CTest.
bool is_own_junit(const std::string& xml) {
  const auto has = [&xml](const char* text) { return xml.find(text) != std::string::npos; };
  return xml.starts_with("<?xml") && (has("\n<testsuite name=\"tumble\" ") ||
                                      (has("?>\n<testsuite name=") && has("\n\thostname=")));
}

void show(const TestResult& result, std::FILE* stream) {
  std::fputs(
      formatted("{} {}: {}\n", result.failure.empty() ? "ok  " : "FAIL", result.file, result.name)
          .c_str(),
      stream);
  std::fflush(stream);
  if (!result.failure.empty()) std::fprintf(stderr, "%s\n", result.failure.c_str());
}

}  // namespace

int test_project(const TestDef& def) {
  if (def.junit) check_output(*def.junit, "--junit", "a report of tests", is_own_junit);
  if (is_cpp_project(def.path)) return test_cpp_project(def);
  std::FILE* stream = def.json ? stderr : stdout;
  std::vector<TestResult> results;
  for (const std::string& path : test_files(def.path)) {
    const auto [project, file] = lua::locate_script(path);
    lua::run_tests(project, file, {def.filter, def.updates, [&](const TestResult& result) {
                                     show(results.emplace_back(result), stream);
                                   }});
  }
  if (results.empty()) throw InputError("no test has \"{}\" in its name", def.filter);
  Value::List failures;
  for (const TestResult& result : results) {
    if (!result.failure.empty())
      failures.push_back(
          {{"file", result.file}, {"name", result.name}, {"message", result.failure}});
  }
  const std::size_t passed = results.size() - failures.size();
  std::fputs(formatted("{} passed, {} failed\n", passed, failures.size()).c_str(), stream);
  if (def.junit) platform::write_file(*def.junit, junit_of(results, failures.size()));
  if (def.json)
    std::puts(
        to_json({{"passed", passed}, {"failed", failures.size()}, {"failures", failures}}).c_str());
  return failures.empty() ? 0 : 1;
}

}  // namespace tumble::cli
