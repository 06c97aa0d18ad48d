#pragma once

#include <functional>
#include <string>
#include <string_view>

// Checks that stop a command from overwriting any file but its own earlier output of the same kind.
namespace tumble {

struct Image;

/// Throws an `InputError` if writing to `path` would lose a file whose contents fail `is_own`. The
/// message names the `writer`, such as "--record", and the `kind`, such as "a replay". `is_own` may
/// throw an `InputError` for false. An empty file, a pipe and a device have nothing to lose.
void check_output(const std::string& path, std::string_view writer, std::string_view kind,
                  const std::function<bool(const std::string& contents)>& is_own);

void check_replay_output(const std::string& path, std::string_view writer);

/// Calls `check_output` for a PNG. `kind`, such as "a screenshot", must be the one that
/// `write_picture` was given.
void check_picture_output(const std::string& path, std::string_view writer, std::string_view kind);
/// Whether `write_picture` wrote these bytes for this kind.
bool is_picture_of_kind(std::string_view png, std::string_view kind);
/// Writes a PNG that is marked with its kind. An image editor drops the mark.
void write_picture(const std::string& path, const Image& image, std::string_view kind);

inline constexpr std::string_view screenshot_kind = "a screenshot";

}  // namespace tumble
