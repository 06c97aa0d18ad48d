#include <tumble/core/error.hpp>

#include <cstdio>

namespace tumble {

void warn(std::string_view message) {
  std::fprintf(stderr, "warning: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace tumble
