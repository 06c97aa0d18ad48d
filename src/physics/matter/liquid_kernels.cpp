#include "physics/matter/liquid_kernels.hpp"

#include "core/wide.hpp"

namespace tumble::physics {

extern const LiquidKernels* const usual_liquid_kernels;
TUMBLE_WIDE(usual_liquid_kernels, &simd::liquid_kernels<simd::UsualLanes>);

#ifndef TUMBLE_SIMD_COPY
const LiquidKernels& liquid_kernels_for(int most_lanes) {
  static const LiquidKernels* const widest = avx2_liquid_kernels();
  if (most_lanes >= 8 && widest) return *widest;
  return most_lanes >= 4 ? *usual_liquid_kernels : simd::liquid_kernels<float>;
}
#endif

}  // namespace tumble::physics
