#pragma once

#include <cstdio>

#include <tumble/app/game.hpp>
#include <tumble/levels/rules.hpp>

// Declarations shared by the `verify`, `solve`, `share` and `unpack` commands.
namespace tumble::kit {

/// The rules of all of a program's games, and the web address for their links.
struct GameRegistry {
  struct Opened {
    const Rules& rules;
    Level level;
  };

  Opened open_file(const std::string& path) const;
  Opened open_link(std::string_view text) const;

  std::vector<Rules> games;
  std::string address;
};

/// Returns whether a command-line word is a link rather than a file name.
bool names_link(std::string_view word);
void say(const std::string& line, std::FILE* stream = stderr);
std::string counted(std::int64_t count, std::string_view one, std::string_view several);

// `run_verify` and `run_solve` carry out their commands and return the exit status.
int run_verify(const GameRegistry& catalogue, const CommandCall& call);
int run_solve(const GameRegistry& catalogue, const CommandCall& call);

}  // namespace tumble::kit
