#include "lua/project_scan.hpp"

#include <lauxlib.h>

#include "lua/vm.hpp"

namespace tumble::lua {

ProjectScan survey_project(const std::string& folder) {
  ProjectScan survey;
  const detail::Vm::Unique vm = detail::Vm::open(
      {folder, [&survey](const std::string& path) { survey.paths_read.push_back(path); }});
  lua_register(vm->main, "print", [](lua_State* /*thread*/) { return 0; });
  survey.def = vm->load_game("main.lua").def();
  return survey;
}

}  // namespace tumble::lua
