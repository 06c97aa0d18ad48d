#pragma once

#include <string>
#include <string_view>

// These functions tell the files that a game needs at run time from a project's other files.
namespace tumble::cli {

/// Whether a file is an image, a sound or an outline font, judging by its extension.
bool is_media(std::string_view name);
/// Whether a file is an atlas, a map or a part of one, a particle file or a bitmap font.
bool describes_images(const std::string& bytes, const std::string& name);
/// Whether the file at a path is of a kind that the engine loads, or is a licence for one.
bool is_for_playing(const std::string& path);
/// Whether the script at a path uses `tumble.test`.
bool declares_tests(const std::string& path);
/// Whether the file at a path is a Lua test. A module that is merely named like one, such as
/// `hit_test.lua`, is recognised by its `return`.
bool is_test_script(const std::string& path);

}  // namespace tumble::cli
