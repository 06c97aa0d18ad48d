#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tumble::cli {

/// A set of files in memory, as a map from path to contents.
using Files = std::map<std::string, std::string>;

/// Lists the files under `folder` as sorted relative paths. It leaves out hidden files and folders,
/// and those for which `skips` returns true.
std::vector<std::string> list_files(const std::string& folder,
                                    const std::function<bool(const std::string&)>& skips = {});
std::string read_whole(const std::string& path);
void write_files(const std::string& folder, const Files& files);
/// Returns a file's contents as UTF-8 if they are text, and otherwise unchanged.
std::string text_or_bytes(const std::string& bytes);

/// Returns a path as UTF-8, with forward slashes.
std::string utf8_path(const std::filesystem::path& path);
/// Returns a key for comparing paths. It is in lower case, as a game finds files in any case.
std::string path_key(std::string_view path);
/// Whether a name has one of these extensions, in any case. Give them in lower case, with the dot.
bool ends_in(std::string_view name, std::initializer_list<std::string_view> endings);

}  // namespace tumble::cli
