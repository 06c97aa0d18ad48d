#include "core/number.hpp"

#include <algorithm>
#include <cmath>

#include "core/names.hpp"

namespace tumble {
namespace {

bool take(std::string_view& text, char c) {
  if (!text.starts_with(c)) return false;
  text.remove_prefix(1);
  return true;
}

double take_sign(std::string_view& text) {
  if (take(text, '-')) return -1;
  take(text, '+');
  return 1;
}

/// Moves the leading digits of `text` on to the end of `value`, and returns how many there were.
int take_digits(std::string_view& text, double& value) {
  int count = 0;
  for (; !text.empty() && is_digit(text[0]); text.remove_prefix(1), ++count) {
    value = value * 10 + (text[0] - '0');
  }
  return count;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  const double sign = take_sign(text);
  double value = 0;
  const int whole = take_digits(text, value);
  const int places = take(text, '.') ? take_digits(text, value) : 0;
  double exponent = 0;
  if (take(text, 'e') || take(text, 'E')) {
    const double way = take_sign(text);
    if (take_digits(text, exponent) == 0) return std::nullopt;
    exponent *= way;
  }
  if (whole + places == 0 || !text.empty()) return std::nullopt;
  exponent = std::clamp(exponent - places, -400.0, 400.0);
  double power = 1;
  for (int i = 0; i < static_cast<int>(std::abs(exponent)); ++i) power *= 10;
  value = exponent < 0 ? value / power : value * power;
  return std::isfinite(value) ? std::optional{sign * value} : std::nullopt;
}

}  // namespace tumble
