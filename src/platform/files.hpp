#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Paths are UTF-8 everywhere, and on the web are relative addresses. A failure is an `InputError`
/// that names the path and the cause.
namespace tumble::platform {

/// A file of more than `limit` bytes is refused.
std::string read_file(const std::string& path, std::size_t limit);
/// The same, except that on the web it gives nothing until a download has finished: ask again.
std::optional<std::string> try_read_file(const std::string& path, std::size_t limit);
/// Leaves either the old contents or the new, even if the program is killed half way.
void write_file(const std::string& path, std::string_view contents);
/// Where a file that ships with the game is: below the working directory, or else the program.
std::optional<std::string> find_shipped(const std::string& path);

}  // namespace tumble::platform
