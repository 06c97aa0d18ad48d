#pragma once

#include <filesystem>
#include <string>

namespace tumble::platform {

/// From UTF-8, which Windows would otherwise read in its local code page.
inline std::filesystem::path native_path(const std::string& path) {
#ifdef _WIN32
  return std::u8string{path.begin(), path.end()};
#else
  return path;
#endif
}

}  // namespace tumble::platform
