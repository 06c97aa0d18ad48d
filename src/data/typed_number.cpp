#include "data/typed_number.hpp"

#include <cmath>

#include <tumble/core/format.hpp>

namespace tumble {

Value TypedNumber::integer(std::int64_t number) {
  Value value;
  value.data_ = Value::Number{static_cast<double>(number), Value::Number::Type::integer, number};
  return value;
}

Value TypedNumber::real(double number) {
  Value value{number};
  std::get<Value::Number>(value.data_).type = Value::Number::Type::real;
  return value;
}

std::optional<std::int64_t> TypedNumber::as_integer(const Value& number) {
  constexpr double least_with_exponent = 1e16;
  const auto& [real, type, integer] = std::get<Value::Number>(number.data_);
  if (type == Value::Number::Type::integer) return integer;
  if (type == Value::Number::Type::real || real != std::floor(real) ||
      std::abs(real) >= least_with_exponent)
    return std::nullopt;
  return static_cast<std::int64_t>(real);
}

std::string TypedNumber::text_of(const Value& number) {
  if (const auto whole = as_integer(number)) return formatted("{}", *whole);
  const std::string text = formatted("{}", number.number());
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

}  // namespace tumble
