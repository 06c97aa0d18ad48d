#pragma once

#include <string_view>

namespace tumble::cli {

/// Whether a whole path matches a pattern as in `.gitignore`. `*`, `?` and `[a-z]` stay within one
/// name, `**` between slashes is any number of folders, and a backslash escapes a character.
bool matches_glob(std::string_view pattern, std::string_view path);

}  // namespace tumble::cli
