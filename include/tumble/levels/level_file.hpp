#pragma once

#include <string>
#include <string_view>

#include <tumble/levels/rules.hpp>

namespace tumble {

/// Reads a level file and checks it against the game's rules. A mistake is an `InputError` that
/// begins `file:line:`; an unknown field is a warning.
Level read_level(std::string_view bytes, const std::string& file, const Rules& rules);

/// The file that reads back as `level`, without the fields that have their usual values.
std::string write_level(const Level& level, const Rules& rules);

}  // namespace tumble
