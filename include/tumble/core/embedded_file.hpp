#pragma once

#include <span>
#include <string_view>

namespace tumble {

/// A file that CMake's `tumble_embed` compiled into the program. See `Game::embed`.
struct EmbeddedFile {
  std::string_view name;
  std::span<const unsigned char> bytes;
};

}  // namespace tumble
