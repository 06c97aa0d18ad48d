#pragma once

#include <stdexcept>
#include <string_view>

#include <tumble/core/format.hpp>

namespace tumble {

/// A mistake in a game's code, such as a stale handle or a negative radius. Uncaught, it ends the
/// game with its message and exit status 1.
class Error : public std::runtime_error {
 public:
  template <class... Arguments>
  explicit Error(std::string_view pattern, const Arguments&... arguments)
      : std::runtime_error(sizeof...(Arguments) == 0 ? std::string{pattern}
                                                     : formatted(pattern, arguments...)) {}
};

/// A bad command line, or a file that cannot be read or understood. Exit status 2.
class InputError : public Error {
 public:
  using Error::Error;
};

/// Prints a line to standard error.
void warn(std::string_view message);

}  // namespace tumble
