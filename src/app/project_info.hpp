#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <tumble/app/project_info.hpp>
#include "data/document.hpp"

namespace tumble {

inline constexpr const char* project_file = "tumble.json";

/// Parses a `tumble.json`. Throws an `InputError` if the file is not a project file.
Document open_project_file(std::string_view bytes, std::string file);
ProjectInfo project_info_of(const Document& project);
/// Returns the information of the project that was packed with this program, if there is one.
std::optional<ProjectInfo> shipped_project_info();

/// Converts text to a game id, which is safe as the name of a folder on any system.
std::string reduced_to_id(std::string_view text);
/// Whether a game with this id has saved anything on this machine.
bool has_saves(const std::string& id);
/// Returns the ids that the project file says this game had before it had `id`.
std::span<const std::string> former_ids_of(const std::string& id,
                                           const std::optional<ProjectInfo>& project);
/// If a game has no saves, copies those of its first former id that has some. They are not moved,
/// as another game may have that id too. A failure only prints a warning.
void inherit_saves(const std::string& id, std::span<const std::string> former_ids);

}  // namespace tumble
