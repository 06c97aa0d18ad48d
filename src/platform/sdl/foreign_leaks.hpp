#pragma once

#include "core/sanitized.hpp"

#ifdef TUMBLE_SANITIZED
#include <sanitizer/lsan_interface.h>
#endif

namespace tumble::platform {

/// While one of these exists, LeakSanitizer ignores what is allocated. It hides leaks in system
/// libraries.
struct ForeignLeaks {
#ifdef TUMBLE_SANITIZED
  __lsan::ScopedDisabler disabler;
#endif
};

}  // namespace tumble::platform
