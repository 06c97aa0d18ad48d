#pragma once

#include "lua/vm.hpp"
#include "platform/system.hpp"

namespace tumble::lua {

/// Runs a project's script as `tumble run` does, and returns the exit status. With a player, that
/// means reloading on save, an error screen, and going back and forth in time.
int run_script(const detail::Project& project, const std::string& script, platform::Launch launch);

}  // namespace tumble::lua
