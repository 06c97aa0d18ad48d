#include <algorithm>

#include "app/flags.hpp"
#include "cli/lasting_id.hpp"
#include "cli/projects.hpp"
#include "core/names.hpp"
#include "lua/run_script.hpp"
#include "lua/test_runner.hpp"
#include "platform/files.hpp"

namespace tumble::cli {
namespace {

bool bars_saving(std::string_view word) {
  word = word.substr(0, word.find('='));
  return word == "--headless" || word == "--ticks" || word == "--replay" || word == "--help" ||
         word == "--version" || word == "--check-determinism";
}

}  // namespace

int run_project(platform::Launch launch) {
  std::vector<std::string>& words = launch.arguments;
  // In a folder with a main.lua, a first argument that names no script or project is passed to the
  // game, as `verify` is.
  const bool names_project =
      !words.empty() && !words[0].starts_with('-') &&
      (lowercase(words[0]).ends_with(".lua") || !platform::exists("main.lua") ||
       platform::exists(words[0] + "/main.lua"));
  const std::string path = names_project ? words[0] : ".";
  if (names_project) words.erase(words.begin());
  const bool may_save = std::none_of(words.begin(), words.end(), bars_saving);
  if (is_cpp_project(path)) {
    if (has_player(words) && std::count(words.begin(), words.end(), "--dev") == 0 &&
        (words.empty() || words[0].starts_with('-')))
      words.insert(words.begin(), "--dev");
    const int status = run_cpp_project(path, words);
    if (may_save) write_down_id_if_saved(path);
    return status;
  }
  if (const std::string file = lowercase(path).ends_with(".lua") ? path : path + "/main.lua";
      !platform::exists(file))
    throw InputError(
        "{}: there is no such file. Usage: tumble run [DIR|FILE.lua] [FLAGS]; `tumble new DIR` "
        "makes a project",
        file);
  const auto [project, script] = lua::locate_script(path);
  if (!may_save || script != "main.lua") return lua::run_script(project, script, std::move(launch));
  // Write the id before the run as well as after, as the run may be killed or the title may change.
  write_down_id_if_saved(project.folder);
  const int status = lua::run_script(project, script, std::move(launch));
  write_down_id_if_saved(project.folder);
  return status;
}

}  // namespace tumble::cli
