#pragma once

#include <string>
#include <string_view>

#include <tumble/levels/rules.hpp>

namespace tumble {

/// Parses a level file of up to 4 MiB, and checks it against the game's rules. A mistake is an
/// `InputError` whose message begins `file:line:`. An unknown field gives a warning. The proof is
/// read but not verified.
Level read_level(std::string_view bytes, const std::string& file, const Rules& rules);

/// Returns the text of a level file that reads back as `level`. Fields that have their default
/// values are left out. A piece type, move type or choice that the rules lack is an `Error`.
std::string write_level(const Level& level, const Rules& rules);

}  // namespace tumble
