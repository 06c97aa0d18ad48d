#pragma once

#include <string>
#include <string_view>

/// Paths are UTF-8 everywhere. A failure is an `InputError` that names the path and the cause.
namespace tumble::platform {

bool file_exists(const std::string& path);
/// A file of more than `limit` bytes is refused.
std::string read_file(const std::string& path, std::size_t limit);
/// Leaves either the old contents or the new, even if the program is killed half way.
void write_file(const std::string& path, std::string_view contents);
/// With a separator at its end, or empty if unknown.
std::string program_folder();

}  // namespace tumble::platform
