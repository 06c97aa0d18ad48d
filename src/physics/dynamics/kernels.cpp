#include "physics/dynamics/kernels.hpp"

namespace tumble::physics {

const Kernels& kernels_for([[maybe_unused]] int most_lanes) {
#ifdef TUMBLE_SIMD
  static const Kernels* const widest = avx2_kernels();
  if (most_lanes >= 8 && widest) return *widest;
  if (most_lanes >= 4) return simd::kernels<simd::Float4>;
#endif
  return simd::kernels<float>;
}

}  // namespace tumble::physics
