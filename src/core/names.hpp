#pragma once

#include <string>
#include <string_view>

/// These functions work on the names of files and atlas frames. They change the case of ASCII
/// letters only, whatever the locale.
namespace tumble {

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Compares two names in natural sort order, which puts `run2` before `run10`.
bool naturally_before(std::string_view a, std::string_view b);

/// Normalises a path: it uses forward slashes, and drops each `.` and each `..` that can be
/// resolved.
std::string tidy_path(std::string_view path);
bool is_absolute(std::string_view path);
/// Resolves a path, `reference`, relative to the folder of the file `owner` that contains it.
std::string path_from(std::string_view owner, std::string_view reference);

// These three return the parts of a normalised path. `a/b.c.png` has the folder `a/`, the stem
// `b.c` and the extension `.png`.
std::string_view folder_of(std::string_view path);
std::string_view stem_of(std::string_view path);
std::string_view extension_of(std::string_view path);
/// Returns the path component that follows the first `depth` folders. If that component is a
/// folder, its slash is included.
std::string_view part_at_depth(std::string_view path, std::ptrdiff_t depth);

}  // namespace tumble
