#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <tumble/app/project_info.hpp>
#include "data/document.hpp"

namespace tumble {

inline constexpr const char* project_file = "tumble.json";

/// Parses a `tumble.json`. A file that is no project file is an `InputError`.
Document open_project_file(std::string_view bytes, std::string file);
ProjectInfo project_info_of(const Document& project);
/// Returns the information of the project that was packed with this program, if there is one.
std::optional<ProjectInfo> shipped_project_info();

/// Safe as the name of a folder on any system.
std::string reduced_to_id(std::string_view text);
/// Whether a game with this id has saved anything on this machine.
bool has_saves(const std::string& id);
/// The ids that the game with this one has had.
std::span<const std::string> former_ids_of(const std::string& id,
                                           const std::optional<ProjectInfo>& project);
/// Gives a game that has no saves a copy of those of the first former id that has some. They are
/// not moved, as another game may have that id too. A failure is a warning.
void inherit_saves(const std::string& id, std::span<const std::string> former_ids);

}  // namespace tumble
