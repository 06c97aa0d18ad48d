#pragma once

#include <stdexcept>
#include <string_view>

#include <tumble/core/format.hpp>

namespace tumble {

/// The exception for a mistake in a game's code, such as a stale handle or a negative radius. If it
/// is not caught, it ends the game with its message and exit status 1.
class Error : public std::runtime_error {
 public:
  /// Makes the message as `formatted` does. With no arguments, `pattern` is used as it is.
  template <class... Arguments>
  explicit Error(std::string_view pattern, const Arguments&... arguments)
      : std::runtime_error(sizeof...(Arguments) == 0 ? std::string{pattern}
                                                     : formatted(pattern, arguments...)) {}
};

/// The exception for a bad command line, or a file that cannot be read or understood. If it is not
/// caught, it ends the game with its message and exit status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

/// Prints a line to standard error.
void warn(std::string_view message);

}  // namespace tumble
