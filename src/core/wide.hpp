#pragma once

// How a hot loop gets wider instructions than every processor has. No copy of a loop fuses a
// multiply with an add, so all give the same results.

// Marks a function to be compiled with and without AVX2. One copy is chosen as the program starts.
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__gnu_linux__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define TUMBLE_AVX2_CLONES [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#elif defined(TUMBLE_SIMD_COPY)
#define TUMBLE_AVX2_CLONES [[gnu::flatten]]
#else
#define TUMBLE_AVX2_CLONES
#endif

// `TUMBLE_WIDE(name, value)` defines a pointer that a header has declared. The web build compiles
// the files that src/CMakeLists.txt lists a second time, with WebAssembly SIMD and with
// `TUMBLE_SIMD_COPY` defined. The pointer then has that copy's value, if the browser has SIMD.
#if defined(TUMBLE_SIMD_COPY)
#define TUMBLE_WIDE(name, ...) extern decltype(name) name##_with_simd = __VA_ARGS__
#elif defined(TUMBLE_HAS_SIMD_COPIES)
extern "C" bool tumble_has_simd();
#define TUMBLE_WIDE(name, ...)            \
  extern decltype(name) name##_with_simd; \
  decltype(name) name = tumble_has_simd() ? name##_with_simd : __VA_ARGS__
#else
#define TUMBLE_WIDE(name, ...) decltype(name) name = __VA_ARGS__
#endif
