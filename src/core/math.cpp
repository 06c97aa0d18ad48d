#include <tumble/core/math.hpp>

#include <array>
#include <cmath>
#include <initializer_list>
#include <limits>

#include "core/sine.hpp"

// These functions use only +, -, *, /, sqrt and exact scaling, which IEEE 754 defines to the last
// bit, so they give the same results on every platform.
namespace tumble::math {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();
// ln 2 in two parts; the first has enough trailing zeros that a small multiple of it is exact.
constexpr double ln2_high = 0x1.62e42feep-1;
constexpr double ln2_low = 0x1.a39ef35793c76p-33;

// Evaluates the Taylor series of the sine. `x` is in radians, and at most an eighth of a turn.
double sine_series(double x) {
  const double s = x * x;
  double sum = -1.0 / 1307674368000;
  for (const double term :
       {1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6}) {
    sum = sum * s + term;
  }
  return x + x * s * sum;
}

double cosine_series(double x) {
  const double s = x * x;
  double sum = 1.0 / 20922789888000;
  for (const double term : {-1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800, 1.0 / 40320,
                            -1.0 / 720, 1.0 / 24, -0.5}) {
    sum = sum * s + term;
  }
  return 1 + s * sum;
}

/// Returns the arctangent in degrees, for 0 <= x <= 1.
double arctangent(double x) {
  if (x == 1) return 45;
  for (int i = 0; i < 2; ++i) x /= 1 + std::sqrt(1 + x * x);  // Halves the angle.
  double sum = 0;
  for (int n = 23; n > 0; n -= 2) sum = 1.0 / n - x * x * sum;
  return x * sum * (4 * 180 / pi);
}

double whole_power(double base, int exponent) {
  double result = 1;
  for (int bits = std::abs(exponent); bits != 0; bits /= 2) {
    if (bits % 2 != 0) result *= base;
    base *= base;
  }
  return exponent < 0 ? 1 / result : result;
}

}  // namespace

SineAndCosine sin_and_cos(double degrees) {
  if (!std::isfinite(degrees)) return {not_a_number, not_a_number};
  if (std::abs(degrees) > 1e9) degrees = std::fmod(degrees, 360);
  const int quarters = static_cast<int>(degrees / 90 + (degrees < 0 ? -0.5 : 0.5));
  const double rest = (degrees - 90.0 * quarters) * (pi / 180);
  const double sine = sine_series(rest);
  const double cosine = cosine_series(rest);
  // A table lookup picks the quadrant, because a branch would often be mispredicted.
  const std::array<double, 5> round{sine, cosine, 0 - sine, -cosine, sine};
  const auto place = static_cast<std::size_t>(quarters & 3);
  return {round[place], round[place + 1]};
}

double sin(double degrees) { return sin_and_cos(degrees).sine; }
double cos(double degrees) { return sin_and_cos(degrees).cosine; }

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return not_a_number;
  const double across = std::abs(x);
  const double up = std::abs(y);
  double angle = 0;
  if (up == across) {
    angle = up == 0 ? 0 : 45;
  } else {
    angle = up < across ? arctangent(up / across) : 90 - arctangent(across / up);
  }
  if (x < 0) angle = 180 - angle;
  return y < 0 ? -angle : angle;
}

double exp(double x) {
  if (std::isnan(x)) return not_a_number;
  if (x > 710) return infinity;
  if (x < -746) return 0;
  const double twos = std::floor(x / (ln2_high + ln2_low) + 0.5);
  const double rest = (x - twos * ln2_high) - twos * ln2_low;
  double sum = 1;
  for (int n = 14; n > 0; --n) sum = 1 + sum * rest / n;
  return std::ldexp(sum, static_cast<int>(twos));
}

double log(double x) {
  if (std::isnan(x) || x < 0) return not_a_number;
  if (x == 0) return -infinity;
  if (x == infinity) return infinity;
  int twos = 0;
  double mantissa = std::frexp(x, &twos);
  if (mantissa < 0.7071) {
    mantissa *= 2;
    --twos;
  }
  const double z = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int n = 23; n > 0; n -= 2) sum = 1.0 / n + z * z * sum;
  return twos * ln2_high + (twos * ln2_low + 2 * z * sum);
}

double pow(double base, double exponent) {
  const bool whole = exponent == std::floor(exponent);
  if (whole && std::abs(exponent) <= 64) return whole_power(base, static_cast<int>(exponent));
  if (base < 0 && !whole) return not_a_number;
  const double sign = base < 0 && std::abs(std::fmod(exponent, 2)) == 1 ? -1 : 1;
  if (std::abs(base) == 1) return sign;
  if (exponent == 0.5) return std::sqrt(base);
  return sign * exp(exponent * log(std::abs(base)));
}

}  // namespace tumble::math
