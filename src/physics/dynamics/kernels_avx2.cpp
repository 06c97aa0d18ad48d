// This file is left out of unity builds, because everything after the pragma may use AVX2. What is
// included before the pragma is shared with the rest of the program, and so must not use it.

#include <cstring>

#include "physics/dynamics/batches.hpp"

#if defined(__x86_64__) && defined(__has_builtin) && !defined(_WIN32)  // MinGW misaligns the stack.
#if __has_builtin(__builtin_shufflevector)
#define TUMBLE_AVX2
#endif
#endif

namespace tumble::physics {

#ifdef TUMBLE_AVX2
namespace {
const Kernels* eight_lane_kernels();
}
const Kernels* avx2_kernels() {
  return __builtin_cpu_supports("avx2") ? eight_lane_kernels() : nullptr;
}
#else
const Kernels* avx2_kernels() { return nullptr; }
#endif

}  // namespace tumble::physics

#ifdef TUMBLE_AVX2

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#include "physics/dynamics/kernels.hpp"

namespace tumble::physics {
namespace {
const Kernels* eight_lane_kernels() { return &simd::kernels<simd::Float8>; }
}  // namespace
}  // namespace tumble::physics

#ifdef __clang__
#pragma clang attribute pop
#endif

#endif
