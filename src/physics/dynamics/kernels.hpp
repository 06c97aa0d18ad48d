#pragma once

#include "physics/dynamics/contact_kernels.hpp"
#include "physics/dynamics/pin_kernels.hpp"

namespace tumble::physics::simd {

/// The table of contact and pin kernels for one SIMD width.
template <class Float>
inline constexpr Kernels kernels{each_group<Float, ContactBatch, prepare_contact<Float>>,
                                 each_group<Float, ContactBatch, warm_start_contact<Float>>,
                                 each_group<Float, ContactBatch, solve_contact<false, Float>>,
                                 each_group<Float, ContactBatch, solve_contact<true, Float>>,
                                 each_group<Float, PinBatch, prepare_pin<Float>>,
                                 each_group<Float, PinBatch, warm_start_pin<Float>>,
                                 each_group<Float, PinBatch, solve_pin<false, Float>>,
                                 each_group<Float, PinBatch, solve_pin<true, Float>>};

}  // namespace tumble::physics::simd
