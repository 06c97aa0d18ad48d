#pragma once

#include <string>
#include <string_view>
#include <vector>

// The text in a project's files, which says what the game loads and which letters it draws.
namespace tumble::cli {

bool is_cpp_source(std::string_view name);

/// With the escapes of Lua, C++, JSON, gettext and XML turned into their characters. `name` is the
/// file's, as the digits after a backslash are decimal in Lua and octal elsewhere.
std::string unescaped(std::string_view text, std::string_view name);

/// A script's or source's string literals without its comments, a structured file's strings, or any
/// other text's lines and cells.
std::vector<std::string> strings_in(const std::string& bytes, const std::string& name);

}  // namespace tumble::cli
