#pragma once

/// Functions that give the same bits on every platform, as those of <cmath> do not. Use them in
/// whatever affects play. `sqrt`, `floor`, `round`, `fmod` and `abs` from <cmath> are exact and
/// safe.
namespace tumble::math {

inline constexpr double pi = 3.14159265358979323846;

double sin(double degrees);
double cos(double degrees);
/// In degrees, from -180 to 180.
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);

}  // namespace tumble::math
