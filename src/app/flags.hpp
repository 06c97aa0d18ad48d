#pragma once

#include <optional>
#include <span>
#include <string>

#include <tumble/app/game.hpp>

#include "app/replay.hpp"

namespace tumble {

/// A command line: the flags that every game takes, and the game's own options.
struct Flags {
  bool headless = false;
  bool debug = false;
  bool json = false;
  /// Whether F1 and F4 to F8 work the overlay and the timeline.
  bool dev = false;
  /// Whether input is recorded even with no `record`. No flag sets it.
  bool is_remembered = false;
  std::optional<int> ticks{};
  std::optional<std::uint32_t> seed{};
  std::optional<Vec2> size{};
  std::optional<int> hz{};
  std::optional<std::string> language{};
  std::optional<std::string> record{};
  std::optional<std::string> replay{};
  std::optional<std::string> screenshot{};
  /// A recording to catch up with as the game starts, and the tick at which to pause in it.
  std::optional<std::string> dev_replay{};
  std::optional<std::int64_t> dev_pause{};
  TextByName arguments{};
  /// If not empty, print this and do nothing else: it answers `--help` or `--version`.
  std::string answer{};
};

/// Whether a command line starts a game that a person plays, and is no command, replay or timed
/// run.
bool has_player(std::span<const std::string> words);

/// Bad usage is an `InputError`, as is an output that would overwrite another kind of file.
Flags parse_flags(std::vector<std::string> words, const GameDef& game,
                  std::span<const OptionDef> options, std::span<const CommandDef> commands = {},
                  std::string_view version = {});
/// Gives the exit status, if the words name one of the commands.
std::optional<int> run_command(std::vector<std::string> words, const GameDef& game,
                               std::span<const CommandDef> commands);

/// A flag's value, in decimal only: CLI11 would read 010 as eight.
std::int64_t whole_number(std::string_view flag, std::string_view text, std::int64_t low,
                          std::int64_t high);

}  // namespace tumble
