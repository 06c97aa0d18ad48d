#pragma once

#include <string>
#include <string_view>

/// Names of files and frames. Letter case means that of ASCII, whatever the locale.
namespace tumble {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Puts `run2` before `run10`.
bool naturally_before(std::string_view a, std::string_view b);

/// With forward slashes, and without `.` or any `..` that can be undone.
std::string tidy_path(std::string_view path);
bool is_absolute(std::string_view path);
/// What `reference` means in the file `owner`.
std::string path_from(std::string_view owner, std::string_view reference);

// The parts of a tidy path. `a/b.c.png` is `a/`, `b.c` and `.png`.
std::string_view folder_of(std::string_view path);
std::string_view stem_of(std::string_view path);
std::string_view extension_of(std::string_view path);
/// The name that follows this many folders, with its slash if it is a folder's too.
std::string_view part_at_depth(std::string_view path, std::ptrdiff_t depth);

}  // namespace tumble
