#pragma once

#include "lua/vm.hpp"

namespace tumble::lua::detail {

/// Opens Lua's standard library, leaving out or replacing whatever reaches the operating system or
/// differs between platforms.
void open_library(Vm& vm);

}  // namespace tumble::lua::detail
