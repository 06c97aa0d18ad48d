#pragma once

#include <tumble/app/game.hpp>
#include <tumble/levels/rules.hpp>

namespace tumble::kit {

/// Adds the subcommands `verify`, `solve`, `share` and `unpack` to a program. They work on the
/// levels of any of `games`. The links that they write begin with `address`.
void add_commands(Game& game, std::vector<Rules> games, std::string address = {});

/// Returns the `game` field of a level file. A file that is malformed or has no such field is an
/// `InputError`.
std::string game_of_level(std::string_view bytes, const std::string& file);

}  // namespace tumble::kit
