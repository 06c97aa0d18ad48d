#pragma once

// GCC and Clang each have their own way to say that AddressSanitizer is on.
#ifdef __SANITIZE_ADDRESS__
#define TUMBLE_CHECKS_LEAKS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TUMBLE_CHECKS_LEAKS
#endif
#endif

#ifdef TUMBLE_CHECKS_LEAKS
#include <sanitizer/lsan_interface.h>
#endif

namespace tumble::platform {

/// What a system library allocates while one of these lasts is not reported as a leak.
struct ForeignLeaks {
#ifdef TUMBLE_CHECKS_LEAKS
  __lsan::ScopedDisabler disabler;
#endif
};

}  // namespace tumble::platform
