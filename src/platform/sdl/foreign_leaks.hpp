#pragma once

#include "core/sanitized.hpp"

#ifdef TUMBLE_SANITIZED
#include <sanitizer/lsan_interface.h>
#endif

namespace tumble::platform {

/// What a system library allocates while one of these lasts is not reported as a leak.
struct ForeignLeaks {
#ifdef TUMBLE_SANITIZED
  __lsan::ScopedDisabler disabler;
#endif
};

}  // namespace tumble::platform
