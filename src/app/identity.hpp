#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "data/document.hpp"

namespace tumble {

inline constexpr const char* project_file = "tumble.json";

/// What a running game takes from its project file.
struct Identity {
  /// An `InputError` if the file is no project file.
  static Document open(std::string_view bytes, std::string file);
  static Identity of(const Document& project);
  /// Of the game that was shipped with this program.
  static std::optional<Identity> shipped();

  std::string name{};
  std::string id{};
  std::string version{};
  /// Where the game is on the web.
  std::string address{};
  /// Ids that the game has had, newest first, whose saves and replays are still its own.
  std::vector<std::string> former_ids{};
};

/// Safe as the name of a folder on any system.
std::string reduced_to_id(std::string_view text);
/// Whether a game with this id has saved anything on this machine.
bool has_saves(const std::string& id);
/// The ids that the game with this one has had.
std::span<const std::string> former_ids_of(const std::string& id,
                                           const std::optional<Identity>& project);
/// Gives a game that has no saves a copy of those of the first former id that has some. They are
/// not moved, as another game may have that id too. A failure is a warning.
void inherit_saves(const std::string& id, std::span<const std::string> former_ids);

}  // namespace tumble
