#pragma once

#include <string>
#include <string_view>
#include <vector>

// These functions extract the text from a project's files, which shows what the game loads and
// which characters it draws.
namespace tumble::cli {

bool is_cpp_source(std::string_view name);

/// Returns text with the escapes of Lua, C++, JSON, gettext and XML decoded. It needs the file's
/// `name`, as the digits after a backslash are decimal in Lua and octal elsewhere.
std::string unescaped(std::string_view text, std::string_view name);

/// Returns a file's strings: the literals outside comments in Lua or C++, the string values in a
/// structured file, or the lines and cells of any other text.
std::vector<std::string> strings_in(const std::string& bytes, const std::string& name);

}  // namespace tumble::cli
