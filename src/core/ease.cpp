#include <tumble/core/ease.hpp>

#include <tumble/core/math.hpp>

namespace tumble {
namespace {

enum class Curve { sine, quad, cubic, expo, back, elastic, bounce };

/// Returns 1 minus the height of a ball dropped from height 1. Each bounce is a quarter as high as
/// the last.
double dropped_ball(double t) {
  const double x = t * 2.75;
  const auto hop = [x](double middle, double height) {
    return (x - middle) * (x - middle) + 1 - height;
  };
  if (x < 1) return hop(0, 1);
  if (x < 2) return hop(1.5, 0.25);
  return x < 2.5 ? hop(2.25, 0.0625) : hop(2.625, 0.015625);
}

double ease_in(Curve curve, double t) {
  constexpr double overshoot = 1.70158;  // This makes the `back` curve overshoot by 10%.
  if (t >= 1) return 1;
  switch (curve) {
    case Curve::sine: return 1 - math::cos(90 * t);
    case Curve::quad: return t * t;
    case Curve::cubic: return t * t * t;
    case Curve::expo: return math::pow(2, 10 * t - 10);
    case Curve::back: return t * t * ((overshoot + 1) * t - overshoot);
    case Curve::elastic: return math::pow(2, 10 * t - 10) * math::cos(1200 * (1 - t));
    case Curve::bounce: return 1 - dropped_ball(1 - t);
  }
  return t;
}

}  // namespace

float eased(Ease ease, float t) {
  if (!(t > 0)) return 0;
  if (t >= 1) return 1;
  if (ease == Ease::linear) return t;
  // After `linear`, the enum lists each curve as in, out, in-out.
  const int number = static_cast<int>(ease) - 1;
  const auto curve = static_cast<Curve>(number / 3);
  if (number % 3 == 0) return static_cast<float>(ease_in(curve, t));
  if (number % 3 == 1) return static_cast<float>(1 - ease_in(curve, 1.0 - t));
  return static_cast<float>(t < 0.5 ? ease_in(curve, 2.0 * t) / 2
                                    : 1 - ease_in(curve, 2 - 2.0 * t) / 2);
}

}  // namespace tumble
