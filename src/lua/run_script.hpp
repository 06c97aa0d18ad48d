#pragma once

#include "lua/vm.hpp"
#include "platform/system.hpp"

namespace tumble::lua {

/// Runs a project's script as `tumble run` does, and returns the exit status. Interactive play also
/// gets hot reloading, an error screen and the timeline.
int run_script(const detail::Project& project, const std::string& script, platform::Launch launch);

}  // namespace tumble::lua
