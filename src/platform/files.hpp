#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// These functions read and write files. Paths are UTF-8 everywhere, and on the web are relative
/// URLs. A failure is an `InputError` that names the path and the cause.
namespace tumble::platform {

/// Reads a whole file. A file of more than `limit` bytes is refused.
std::string read_file(const std::string& path, std::size_t limit);
/// Reads the next line of standard input, cut to `limit` bytes. Returns nothing at the end of the
/// input, if the input is a terminal, and on the web.
std::optional<std::string> read_line(std::size_t limit);
/// On the web, starts downloading the file, and returns whether `read_file` would now return
/// without waiting. Elsewhere it returns true.
bool fetch_ahead(const std::string& path);
/// Writes a file atomically: it has either the old contents or the new, even if the program is
/// killed half way.
void write_file(const std::string& path, std::string_view contents);
/// Like `write_file`, for a file that is the player's to keep. A browser offers it as a download.
void give_file(const std::string& path, std::string_view contents);
/// The five functions from here to `remove_file` do nothing on the web, which has no folders.
/// There, `exists` is always false.
bool exists(const std::string& path);
/// Returns a number that changes whenever the file does, or 0 if there is no such file.
std::int64_t stamp_of(const std::string& path);
std::string absolute_path(const std::string& path);
/// Creates a folder and any missing parent folders.
void make_folder(const std::string& path);
void remove_file(const std::string& path);
/// Returns the folder, as a path prefix, where `tumble pack` or `tumble_add_game` has put this
/// program's files.
std::optional<std::string> data_folder();
/// Finds a file that ships with the game: in `data_folder`, then under the working directory, then
/// under the program's folder. On the web, only the files that the site was built with are found.
std::optional<std::string> find_shipped(const std::string& path, bool any_case);
/// Lists a folder of shipped files. `folder` is empty or ends with a slash, and each subfolder's
/// name ends with a slash. The names are in no order, and may repeat.
std::vector<std::string> list_shipped(const std::string& folder);

}  // namespace tumble::platform
