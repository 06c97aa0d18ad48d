#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace tumble::cli {

/// Contents by path.
using Files = std::map<std::string, std::string>;

/// Each file's path from `folder`, in order. Hidden ones are left out, and those that `skips`.
std::vector<std::string> list_files(const std::string& folder,
                                    const std::function<bool(const std::string&)>& skips = {});
std::string read_whole(const std::string& path);
void write_files(const std::string& folder, const Files& files);
/// A file as UTF-8 if it is text, and otherwise as it is.
std::string text_or_bytes(const std::string& bytes);

/// With forward slashes.
std::string utf8_path(const std::filesystem::path& path);
/// The same for all the spellings by which a game would find one file.
std::string path_key(std::string_view path);
/// The endings are in lower case, with their dots.
bool ends_in(std::string_view name, std::initializer_list<std::string_view> endings);

}  // namespace tumble::cli
