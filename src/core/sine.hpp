#pragma once

namespace tumble::math {

struct SineAndCosine {
  double sine;
  double cosine;
};

/// Returns the same values as `sin` and `cos`, for the cost of one of them. The compiler merges two
/// calls that have the same angle.
[[gnu::const]] SineAndCosine sin_and_cos(double degrees);

}  // namespace tumble::math
