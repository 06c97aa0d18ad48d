#pragma once

namespace tumble {

/// How a change is paced. `in` starts gently, `out` ends gently.
// clang-format off
enum class Ease {
  linear,
  sine_in,    sine_out,    sine_in_out,
  quad_in,    quad_out,    quad_in_out,
  cubic_in,   cubic_out,   cubic_in_out,
  expo_in,    expo_out,    expo_in_out,
  back_in,    back_out,    back_in_out,
  elastic_in, elastic_out, elastic_in_out,
  bounce_in,  bounce_out,  bounce_in_out,
};
// clang-format on

/// The progress at time `t`: exactly 0 at 0 and 1 at 1. `back` and `elastic` overshoot in between.
float eased(Ease ease, float t);

}  // namespace tumble
