#pragma once

#include <string>

// A game with no "id" in its tumble.json saves under its name, title or folder, any of which may
// change. These write that id down while it is still right.
namespace tumble::cli {

/// Before a game is shipped. Makes tumble.json if need be.
void write_down_id(const std::string& folder);
/// Before and after a project is played. Does nothing unless the game has saved.
void write_down_id_if_saved(const std::string& folder);

}  // namespace tumble::cli
