#pragma once

#include <cstring>

// The compiler's vector of four floats, where the target has one. `TUMBLE_SIMD` is then defined.
#if defined(__has_builtin) && \
    (defined(__SSE2__) || defined(__aarch64__) || defined(__wasm_simd128__))
#if __has_builtin(__builtin_shufflevector)
#define TUMBLE_SIMD

namespace tumble {

using Float4 [[gnu::vector_size(16)]] = float;

[[gnu::always_inline]] inline Float4 load_four(const void* from) {
  Float4 four;
  std::memcpy(&four, from, sizeof four);
  return four;
}

[[gnu::always_inline]] inline void store_four(void* to, Float4 four) {
  std::memcpy(to, &four, sizeof four);
}

}  // namespace tumble

#endif
#endif
