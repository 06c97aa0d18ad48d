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
  /// Whether the developer keys, F1 and F4 to F8, control the debug overlay and the timeline.
  bool dev = false;
  /// Whether input is recorded in memory even without `--record`. No command-line flag sets it.
  bool is_remembered = false;
  /// Whether the window is a pane of an editor, whose changes of shape are not a phone being
  /// turned. No command-line flag sets it.
  bool is_pane = false;
  std::optional<int> ticks{};
  std::optional<std::uint32_t> seed{};
  std::optional<Vec2> size{};
  std::optional<int> hz{};
  std::optional<std::string> language{};
  std::optional<std::string> record{};
  std::optional<std::string> replay{};
  std::optional<std::string> screenshot{};
  /// A recording to fast-forward through as the game starts, and the tick at which to pause in it.
  std::optional<std::string> dev_replay{};
  std::optional<std::int64_t> dev_pause{};
  TextByName arguments{};
  /// The reply to `--help` or `--version`. If it is not empty, print it and do nothing else.
  std::string answer{};
};

/// Returns whether a command line starts interactive play, rather than a command, a replay, a
/// headless or timed run, or a request for help or the version.
bool has_player(std::span<const std::string> words);

/// Parses a command line. Throws an `InputError` for bad usage, or for an output that would
/// overwrite another kind of file.
Flags parse_flags(std::vector<std::string> words, const GameDef& game,
                  std::span<const OptionDef> options, std::span<const CommandDef> commands = {},
                  std::string_view version = {});
/// Runs the command that the words name, and returns its exit status. Returns nothing if they name
/// no command.
std::optional<int> run_command(std::vector<std::string> words, const GameDef& game,
                               std::span<const CommandDef> commands);

/// Parses a flag's value as a decimal number from `low` to `high`. CLI11 would read 010 as octal.
std::int64_t whole_number(std::string_view flag, std::string_view text, std::int64_t low,
                          std::int64_t high);

}  // namespace tumble
