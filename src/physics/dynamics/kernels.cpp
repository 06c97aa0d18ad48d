#include "physics/dynamics/kernels.hpp"

#include "core/wide.hpp"

namespace tumble::physics {

extern const Kernels* const usual_kernels;
TUMBLE_WIDE(usual_kernels, &simd::kernels<simd::UsualLanes>);

#ifndef TUMBLE_SIMD_COPY
const Kernels& kernels_for(int most_lanes) {
  static const Kernels* const widest = avx2_kernels();
  if (most_lanes >= 8 && widest) return *widest;
  return most_lanes >= 4 ? *usual_kernels : simd::kernels<float>;
}
#endif

}  // namespace tumble::physics
