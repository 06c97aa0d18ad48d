#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace tumble {
namespace detail {

using FormatArgument = std::variant<std::int64_t, std::uint64_t, float, double, std::string_view>;

/// Formats a list of arguments whose types have been erased. `formatted` is built on this.
std::string format_list(std::string_view pattern, std::span<const FormatArgument> arguments);

/// Converts a number or string to a `FormatArgument`.
template <class T>
FormatArgument format_argument(const T& value) {
  if constexpr (std::signed_integral<T>) {
    return static_cast<std::int64_t>(value);
  } else if constexpr (std::unsigned_integral<T>) {
    return static_cast<std::uint64_t>(value);
  } else {
    return value;
  }
}

}  // namespace detail

/// Formats numbers and strings with the syntax of `std::format`, as in `formatted("{} lives, {:.1f}
/// s", lives, time)`. The result is the same in every locale. A pattern that is malformed or does
/// not suit the arguments is an `Error`.
template <class... Arguments>
std::string formatted(std::string_view pattern, const Arguments&... arguments) {
  const std::array<detail::FormatArgument, sizeof...(Arguments)> list{
      detail::format_argument(arguments)...};
  return detail::format_list(pattern, list);
}

}  // namespace tumble
