#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Paths are UTF-8 everywhere, and on the web are relative addresses. A failure is an `InputError`
/// that names the path and the cause.
namespace tumble::platform {

/// A file of more than `limit` bytes is refused.
std::string read_file(const std::string& path, std::size_t limit);
/// The next line of standard input, cut to `limit` bytes; or nothing at its end. A terminal and a
/// web page have no lines.
std::optional<std::string> read_line(std::size_t limit);
/// On the web, starts downloading the file, and says whether `read_file` need no longer wait.
bool fetch_ahead(const std::string& path);
/// Leaves either the old contents or the new, even if the program is killed half way.
void write_file(const std::string& path, std::string_view contents);
/// The same for a file that is the player's to keep, which a browser offers as a download.
void give_file(const std::string& path, std::string_view contents);
/// These five do nothing on the web, which has no folders: nothing exists there.
bool exists(const std::string& path);
/// Changes whenever the file does; 0 if there is none.
std::int64_t stamp_of(const std::string& path);
std::string absolute_path(const std::string& path);
/// With those above it.
void make_folder(const std::string& path);
void remove_file(const std::string& path);
/// Where `tumble pack` or `tumble_add_game` has put this program's files, as the start of a path.
std::optional<std::string> data_folder();
/// Where a file that ships with the game is: in that, below the working directory, or below the
/// program. On the web, only the files that the site was built with are found.
std::optional<std::string> find_shipped(const std::string& path, bool any_case);
/// The names of what is in a folder there, which is empty or ends with a slash. So does the name of
/// each folder in it. They are in no order, and may repeat.
std::vector<std::string> list_shipped(const std::string& folder);

}  // namespace tumble::platform
