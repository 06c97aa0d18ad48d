#include "nodes/pose_stepping.hpp"

#include <tumble/core/time.hpp>

#include "core/wide.hpp"

namespace tumble {
namespace {

TUMBLE_AVX2_CLONES void add_rates(std::span<Pose> poses, const Pose* rates) {
  static_assert(sizeof(Pose) == 3 * sizeof(float));
  // A loop over plain floats needs no shuffles.
  auto* to = reinterpret_cast<float*>(poses.data());
  const auto* from = reinterpret_cast<const float*>(rates);
  for (std::size_t i = 0; i < 3 * poses.size(); ++i) to[i] += from[i] * tick_seconds;
}

}  // namespace

TUMBLE_WIDE(step_poses, add_rates);

}  // namespace tumble
