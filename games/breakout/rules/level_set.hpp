#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tumble/core/embedded_file.hpp>
#include <tumble/levels/level.hpp>

namespace breakout {

/// Reads a Tumble level file or an LBreakout level set, whichever the contents are. A mistake is an
/// `InputError` that begins `file:line:`.
std::vector<tumble::Level> read_level_set(std::string_view bytes, const std::string& file);

/// Returns the files of the twelve levels that come with the game.
std::span<const tumble::EmbeddedFile> level_files();
std::vector<tumble::Level> own_levels();

}  // namespace breakout
