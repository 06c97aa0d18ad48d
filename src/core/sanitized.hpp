#pragma once

// GCC and Clang each have their own way to say that AddressSanitizer is on.
#ifdef __SANITIZE_ADDRESS__
#define TUMBLE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define TUMBLE_SANITIZED
#endif
#endif
