#pragma once

#include <string>
#include <string_view>

// Which of a project's files are for playing the game.
namespace tumble::cli {

/// An image, a sound or an outline font, by its name.
bool is_media(std::string_view name);
/// Whether a file is an atlas, a map or a part of one, a particle file or a bitmap font.
bool describes_images(const std::string& bytes, const std::string& name);
/// Whether the file at a path is of a kind that the engine loads, or is a licence for one.
bool is_for_playing(const std::string& path);
/// Whether the script at a path uses `tumble.test`.
bool declares_tests(const std::string& path);
/// Whether the file at a path is a test, and not a module such as `hit_test.lua`, which returns.
bool is_test_script(const std::string& path);

}  // namespace tumble::cli
