#pragma once

#include <span>
#include <string_view>

namespace tumble {

/// A file compiled into the program by CMake's `tumble_embed`.
struct EmbeddedFile {
  std::string_view name;
  std::span<const unsigned char> bytes;
};

}  // namespace tumble
