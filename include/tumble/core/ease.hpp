#pragma once

namespace tumble {

/// An easing curve, which sets the pace of a tween. `_in` curves start gently, `_out` curves end
/// gently, and `_in_out` curves do both.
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

/// Returns the eased progress at time `t`, which is clamped to between 0 and 1. The result is
/// exactly 0 at 0 and 1 at 1. The `back` and `elastic` curves overshoot that range in between.
float eased(Ease ease, float t);

}  // namespace tumble
